import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { shownCode } from '../../live/codes';
import type { Line } from '../../live/line';
import { setLink } from '../../live/links';
import type { Live } from '../../live/live-game';
import type { Seating } from '../../live/messages';
import type { OpenGame } from '../../storage/use-game';
import { Confirm, Dialog } from '../../ui/dialog';
import { Check } from '../../ui/fields';
import { LinkDetails } from '../../ui/share';
import { roomLink } from './addresses';
import { OutOfTouch } from './room-page';
import { Seats } from './seats';

function Agreements({ view, line, seating }: Pick<OpenGame, 'view'> & { line: Line; seating: Seating }) {
  const agree = (terms: object) => attempt(line.request({ op: 'agree', ...terms }));
  return (
    <div>
      {view.rules.kind === 'card' && seating.seats.some(({ holder }) => holder === 'you') && (
        <>
          <Check
            label={words.live.forHints}
            checked={seating.for_hints}
            onChange={(hints) => agree({ hints })}
          />
          <p class="quiet">{seating.hints ? words.live.hintsOn : words.live.hintsOff}</p>
        </>
      )}
      {seating.host && !view.screen_dice && (
        <Check
          label={words.live.keepScore}
          checked={seating.host_keeps_score}
          onChange={(keeps) => agree({ host_keeps_score: keeps })}
        />
      )}
    </div>
  );
}

function Changes({ line }: { line: Line }) {
  const clock = (time: number) =>
    new Date(1000 * time).toLocaleString(words.language.locale, {
      weekday: 'short',
      hour: 'numeric',
      minute: '2-digit',
    });
  if (line.notes.value.length === 0) return null;
  return (
    <details>
      <summary>{words.live.changes}</summary>
      <ol class="rows" aria-label={words.live.changes}>
        {line.notes.value.toReversed().map(({ number, time, text }) => (
          <li key={number}>
            {text} <small class="quiet">{clock(time)}</small>
          </li>
        ))}
      </ol>
    </details>
  );
}

/** Holds all that a live game has beside its card: the way in, the seats, what is agreed and who changed what. */
export function LiveDialog({ game, view, live, onClose }: OpenGame & { live: Live; onClose: () => void }) {
  const { line, link, isWatching } = live;
  const { seating } = link;
  const [isLeaving, setLeaving] = useState(false);
  const isUp = line?.isUp.value === true;
  const hasSeats = isUp && seating && !line.welcome.value?.party;
  const invitation = line && hasSeats && (
    <div class="stack tight invitation">
      <p>
        {words.live.code} <strong class="room-code">{shownCode(link.code)}</strong>
      </p>
      <LinkDetails link={roomLink(line, 'live')} />
    </div>
  );
  return (
    <Dialog title={words.live.title} onClose={onClose}>
      <OutOfTouch line={line} />
      {seating?.host && invitation}
      {hasSeats && <Seats view={view} line={line} seating={seating} />}
      {hasSeats && !view.state.over && <Agreements view={view} line={line} seating={seating} />}
      {view.state.fair_dice?.verdict === 'sealed' && <p class="quiet">{words.live.serverThrows}</p>}
      {line && <Changes line={line} />}
      <button type="button" class={isWatching ? 'button' : 'button primary'} onClick={onClose}>
        {isWatching ? words.live.watch : words.common.done}
      </button>
      {!seating?.host && invitation}
      {!isUp && !isWatching && (
        <button type="button" class="button" onClick={() => setLeaving(true)}>
          {words.live.alone}
        </button>
      )}
      {isLeaving && (
        <Confirm
          title={words.live.alone}
          action={words.live.alone}
          onConfirm={() => {
            onClose();
            setLink(game.id, undefined);
          }}
          onClose={() => setLeaving(false)}
        >
          {words.live.aloneEffect}
        </Confirm>
      )}
    </Dialog>
  );
}
