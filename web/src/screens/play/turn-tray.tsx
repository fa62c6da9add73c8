import { useState } from 'preact/hooks';
import { gainOf, nameById } from '../../app/format';
import { words } from '../../app/language';
import type { CardMove, CardState, CardView, Move, Way } from '../../engine/protocol';
import { useRights } from '../../live/live-game';
import type { OpenGame } from '../../storage/use-game';
import { facesOf } from '../../ui/dice';
import { Bots } from '../../ui/game-controls';
import { Hand, heldDice, placesOf, withoutDice } from '../../ui/hand';
import { Icon } from '../../ui/icon';
import { EnteredDice, Keypad } from '../../ui/keypad';
import { latestTurns } from './card-cell';
import { notesEveryThrow, type DiceInHand } from './dice-in-hand';
import { HintDialog } from './hint-dialog';

/** Why a roll may not go in every open box. */
function whyClosed({ rules, state }: CardView, fills: Move[]): string | undefined {
  const { restriction, players, player = 0 } = state;
  if (restriction?.rule === 'order') return words.play.nextBox(nameById(rules.boxes, restriction.box));
  if (restriction?.rule === 'announced') return words.play.announced(nameById(rules.boxes, restriction.box));
  if (state.must_announce && state.fills && state.rolls_left) return words.play.mustAnnounce;
  if (!rules.joker) return undefined;
  const allowed = new Set(fills.map(({ box }) => box));
  if (allowed.size + Object.keys(players[player]?.card ?? {}).length === rules.boxes.length) return undefined;
  const joker = nameById(rules.boxes, rules.joker.box);
  if (allowed.size > 1) return words.play.jokerAmong(joker);
  return words.play.jokerIn(joker, nameById(rules.boxes, fills[0]?.box ?? ''));
}

const lastEntries = (view: CardView) =>
  latestTurns(view)
    .map((turn) => {
      const name = view.state.players[turn.player]?.name ?? '';
      return words.play.lastTurn(name, gainOf(turn), nameById(view.rules.boxes, turn.box ?? ''));
    })
    .join(' · ');

/** Between turns this is what was just scored, which also tells a screen reader. */
function guidance(view: CardView, mayKeep: boolean, ways: Way[] | undefined): string {
  const { state, screen_dice } = view;
  const fills = state.fills ?? ways;
  if (fills) {
    const choice = screen_dice ? words.play.holdOrScore : words.play.keepOrScore;
    return whyClosed(view, fills) ?? (mayKeep ? choice : words.play.mustScore);
  }
  if (state.phase === 'reroll') return words.play.newDice;
  const howTo = notesEveryThrow.value ? words.play.tapFirstThrow : words.play.tapDice;
  return lastEntries(view) || (screen_dice ? words.play.rollFirst : howTo);
}

function whileWaiting(view: CardView, isBot: boolean): string {
  const { restriction } = view.state;
  if (restriction?.rule === 'announced')
    return words.play.announced(nameById(view.rules.boxes, restriction.box));
  return lastEntries(view) || (isBot ? words.play.botPlaying : words.live.onOtherPhone);
}

const throwsLeft = ({ rolls_left = 0, rerolls = rolls_left }: CardState) =>
  rerolls > rolls_left
    ? words.play.rerollsAndSaved(rolls_left, rerolls - rolls_left)
    : words.play.rerolls(rolls_left);

export function TurnTray({ hand, ways, ...open }: OpenGame<CardView> & { hand: DiceInHand; ways?: Way[] }) {
  const { view, apply, undo } = open;
  const { rules, state } = view;
  const { held, entered, isBonusThrow, finalDice, handle } = hand;
  const player = state.players[state.player ?? 0];
  const isBot = player?.bot ?? false;
  const rights = useRights();
  const waits = isBot || !rights.plays(state.player);
  const isDeciding = state.phase === 'decision';
  const { kept: keptBefore = '', roll = '' } = state;
  const dice = keptBefore + withoutDice(roll, keptBefore);

  const kept = isDeciding ? heldDice(dice, held) : keptBefore;
  const isLastThrow = !waits && isDeciding && (state.rerolls ?? state.rolls_left) === 0;
  // Rules that count their throws grant no others.
  const mayClaimThrow = isLastThrow && state.rerolls === undefined;
  const mayKeep = !waits && isDeciding && (!isLastThrow || isBonusThrow);
  const mayThrow =
    !waits && !finalDice && (!isDeciding || (mayKeep && kept.length < rules.dice && !state.must_announce));

  const throwDice = (move: CardMove) => apply(isDeciding ? [{ keep: kept }, move] : [move]);
  const enter = async (face: number) => {
    const all = `${kept}${entered}${face}`;
    if (all.length > rules.dice) return;
    handle({ entered: `${entered}${face}` });
    if (all.length < rules.dice || (state.phase === 'first-throw' && !notesEveryThrow.value)) return;
    if (await throwDice({ roll: all })) hand.markUsed();
    else handle({});
  };
  // Undoing a throw brings back all of its dice but the last.
  const mayEraseThrow =
    isDeciding && view.undo?.action === 'move' && view.undo.entry === state.turns.length - 1;
  const erase = () => (entered === '' ? void undo() : handle({ entered: entered.slice(0, -1) }));

  const [hintAt, setHintAt] = useState<string>();
  const take = ({ box, keep = '', announce }: Move, throwNumber?: number) => {
    setHintAt(undefined);
    const way = ways?.find((one) => one.box === box && one.throws.includes(throwNumber ?? 0));
    if (box !== undefined) void apply(way?.moves ?? [{ box }]).then((made) => made && way && hand.markUsed());
    else if (finalDice) handle({ entered: keep, announced: announce ?? hand.announced });
    else {
      handle({ held: placesOf(dice, keep), entered: '' });
      if (announce !== undefined) void apply([{ announce }]);
    }
  };

  return (
    <>
      <section class="tray turn-tray at-table" aria-label={words.play.turn}>
        <header class="spread">
          <div role="status">
            <p>
              <strong>{player?.name}</strong>
              <span class="unseen">
                {isDeciding ? `: ${facesOf(dice).join(' ')}` : words.play.toPlay}
              </span>{' '}
              {isDeciding && throwsLeft(state)}
            </p>
            <p class="guidance">{waits ? whileWaiting(view, isBot) : guidance(view, mayKeep, ways)}</p>
          </div>
          {mayClaimThrow && (
            <button
              type="button"
              class={isBonusThrow ? 'button primary' : 'button'}
              aria-pressed={isBonusThrow}
              onClick={() => handle({ isBonusThrow: !isBonusThrow, entered: '' })}
            >
              {words.play.bonusThrow}
            </button>
          )}
          {rights.hasHints && (
            <button
              type="button"
              class="button hint"
              disabled={waits || !(isDeciding || finalDice)}
              onClick={() => setHintAt(view.record)}
            >
              <Icon name="hint" /> <span>{words.play.hint}</span>
            </button>
          )}
        </header>
        {isDeciding && entered === '' ? (
          <div key={view.record} class={view.screen_dice || isBot ? 'thrown' : undefined}>
            <Hand
              dice={dice}
              held={isLastThrow && !mayKeep ? [] : held}
              onHold={mayKeep ? (places) => handle({ held: places }) : undefined}
            />
          </div>
        ) : (
          <EnteredDice dice={kept + entered} count={rules.dice} />
        )}
        <div class="thrower">
          {isBot && <Bots {...open} />}
          {!waits && view.screen_dice && (
            <button
              type="button"
              class="button primary large"
              aria-disabled={!mayThrow}
              onClick={() => mayThrow && void throwDice({ roll: true })}
            >
              {isDeciding && mayThrow ? words.play.rollAgain(rules.dice - kept.length) : words.play.roll}
            </button>
          )}
          {!waits && !view.screen_dice && (
            <Keypad
              sides={rules.sides}
              disabled={!mayThrow}
              canErase={entered !== '' || mayEraseThrow}
              endsRun={kept.length + entered.length === rules.dice - 1}
              onFace={(face) => void enter(face)}
              onErase={erase}
            />
          )}
        </div>
      </section>
      {rights.hasHints && hintAt === view.record && (
        <HintDialog view={view} hand={hand} onTake={take} onClose={() => setHintAt(undefined)} />
      )}
    </>
  );
}
