import { percent } from '../../app/format';
import { words } from '../../app/language';
import { messageOf } from '../../app/notices';
import type { Answer, CardView } from '../../engine/protocol';
import { useAnswer, type Work } from '../../engine/use-answer';
import { Cancelled } from '../../engine/worker-queue';
import { useRights } from '../../live/live-game';
import { remembered } from '../../storage/preferences';
import { colourOf } from '../../ui/chart';
import { Check } from '../../ui/fields';
import { isHidden } from '../../ui/game-controls';
import { Basis } from '../../ui/options';
import './win-bar.css';

const isWanted = remembered('win-bar', false);

const useIsOffered = ({ state }: CardView) => useRights().hasHints && state.players.length > 1 && !state.over;

export function WinBarSwitch({ view }: { view: CardView }) {
  if (!useIsOffered(view)) return null;
  return (
    <Check label={words.play.winChance} checked={isWanted.value} onChange={(on) => (isWanted.value = on)} />
  );
}

function Caption({ value, error, retry }: Work<Answer<'chances'>>) {
  if (value) return value.basis ? <Basis {...value} /> : <p>{words.play.noChancesYet}</p>;
  if (error === undefined)
    return (
      <p key="pending" class="pending">
        {words.play.findingChances}
      </p>
    );
  return (
    <p>
      {error instanceof Cancelled ? words.work.cancelled : messageOf(error)}{' '}
      <button type="button" class="link" onClick={retry}>
        {words.common.retry}
      </button>
    </p>
  );
}

/** Empty until the answer for this very position is there, and of one height throughout. */
export function WinBar({ view }: { view: CardView }) {
  const isShown = useIsOffered(view) && isWanted.value;
  const work = useAnswer('chances', isShown && !isHidden.value ? { record: view.record } : undefined);
  if (!isShown) return null;
  const chances = work.value?.chances;
  return (
    <section class="win-bar" aria-label={words.play.winChance} aria-busy={work.working}>
      <ul tabIndex={0}>
        {view.state.players.map(({ name }, seat) => (
          <li key={seat}>
            <i style={{ background: colourOf(seat) }} />
            <span>{name}</span> <strong>{chances ? percent(chances[seat] ?? 0, 0) : '–'}</strong>
          </li>
        ))}
      </ul>
      <div class="shares">
        {chances?.map((chance, seat) => (
          <span key={seat} style={{ flexGrow: chance, background: colourOf(seat) }} />
        ))}
      </div>
      <Caption {...work} />
    </section>
  );
}
