// What a live game adds to the screen of a scorecard or a table.
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { words } from '../../app/language';
import { attempt, notify } from '../../app/notices';
import { href } from '../../app/router';
import { hasServer } from '../../live/codes';
import { unanswered } from '../../live/line';
import { changeLink, hostedParty, ownValues } from '../../live/links';
import { goLive, isRefereed, type Live } from '../../live/live-game';
import { deleteGame, games } from '../../storage/games';
import type { OpenGame } from '../../storage/use-game';
import { Icon, IconButton } from '../../ui/icon';
import { PartedGames } from '../games/parted-games';
import { LiveDialog } from './live-dialog';
import { OutOfTouch } from './room-page';
import { takesGuests } from './seats';

/** The key of the game whose live dialog is open. */
const dialogOf = signal<string>();

/** Makes a game live, and shows how others come in. */
async function invite(key: string, code?: string, seats?: string[]) {
  await goLive(key, code, seats);
  dialogOf.value = key;
}

/** A new game that the server does not take is not kept either. */
export const inviteToNew = (key: string, code?: string, seats?: string[]) =>
  invite(key, code, seats).catch(async (error: unknown) => {
    await deleteGame(key);
    throw error;
  });

export function InviteButton({ game, view, live, onClick }: OpenGame & { onClick?: () => void }) {
  if (!hasServer || live || view.state.over) return null;
  const start = () => {
    onClick?.();
    attempt(invite(game.id));
  };
  return (
    <button type="button" class="button" onClick={start}>
      <Icon name="phones" /> {words.live.invite}
    </button>
  );
}

/** Tells of what others have changed, also while this phone was asleep. */
function useNotes(key: string, { line, link }: Live) {
  const notes = line?.notes.value ?? [];
  const latest = line?.isUp.value ? (notes.at(-1)?.number ?? 0) : undefined;
  const [noted = latest, setNoted] = useState(link.noted);
  const news = notes.filter(({ number, own }) => number > (noted ?? 0) && !own);
  const text = news
    .slice(-3)
    .map((note) => note.text)
    .join(' · ');
  useEffect(() => {
    if (latest === undefined) return;
    notify(text);
    setNoted(latest);
    changeLink(key, { noted: latest });
  }, [key, latest, text]);
}

function RefereedTools(open: OpenGame & { live: Live }) {
  const { game, view, live } = open;
  useNotes(game.id, live);
  // A newcomer is asked to sit down at once.
  const [isAsked, setAsked] = useState(
    live.isWatching === true && !view.state.over && takesGuests(view.state, live.link.seating?.seats),
  );
  const close = () => {
    setAsked(false);
    dialogOf.value = undefined;
  };
  return (
    <>
      <IconButton icon="phones" label={words.live.title} onClick={() => (dialogOf.value = game.id)} />
      {(isAsked || dialogOf.value === game.id) && <LiveDialog {...open} onClose={close} />}
    </>
  );
}

export function LiveTools({ live, ...open }: OpenGame) {
  return isRefereed(live) ? <RefereedTools {...open} live={live} /> : null;
}

/** Says when the phone is out of touch, and what becomes of its entries meanwhile. */
export function LiveStatus({ game, view, live }: OpenGame) {
  if (!live) return null;
  const { link, line } = live;
  const isWaiting = link.table > 0 ? link.synced !== game.record : unanswered.value[link.token] !== undefined;
  const copies = games.value?.filter(({ id, partedFrom }) => id === game.id || partedFrom === game.id) ?? [];
  const isWithdrawn = link.table === 0 && line?.isUp.value && !line.games.value.has(0);
  const text = link.table > 0 ? words.live.playOn : isWaiting ? words.live.entryWaits : words.live.outOfTouch;
  return (
    <>
      {/* A finished game needs no server. */}
      {(!view.state.over || isWaiting) && <OutOfTouch line={line} text={text} />}
      {isWithdrawn && <p class="callout">{words.event.needsTwo}</p>}
      <PartedGames games={copies} />
    </>
  );
}

/** The engine checks the dice against the record's seal. Only this phone knows that it was shown the same one. */
export function DiceCheck({ view, live }: OpenGame) {
  const dice = view.state.fair_dice;
  if (!dice || !view.state.over) return null;
  const { seal = dice.seal, code = '' } = live?.link ?? {};
  const value = ownValues.value[code];
  const isAsPromised = seal.text === dice.seal.text && seal.first_throw === dice.seal.first_throw;
  const lacksValue = value !== undefined && !dice.values.some(({ text }) => text === value);
  if (!isAsPromised) return <p class="callout failed">{words.live.otherSeal}</p>;
  return (
    <p class={dice.verdict === 'unfair' ? 'callout failed' : 'dice-check'}>
      {dice.text} {lacksValue && words.live.valueLeftOut}
    </p>
  );
}

/** Leads from a table to the rest of its party. */
export function PartyLink({ live: { link, line } }: { live: Live }) {
  if (!line?.welcome.value?.party && link.table === 0) return null;
  const isHost = line?.welcome.value?.host === true || hostedParty.value === link.code;
  return (
    <a class="button" href={href(`${isHost ? 'party' : 'projector'}/${link.code}`)}>
      {isHost ? words.party.back : words.party.allTables}
    </a>
  );
}
