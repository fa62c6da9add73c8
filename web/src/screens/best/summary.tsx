import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { BestAnswer } from '../../engine/protocol';
import { copyText } from '../../ui/clipboard';
import { NumberField } from '../../ui/fields';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/layout';

const totalsAtOnce = 1000;
const linesAtOnce = 3;

interface Props {
  result: BestAnswer;
  /** The first game shown, from 0. */
  first: number;
  onJump: (game: number) => void;
}

function Tally({ games, wrong, surplus_line }: BestAnswer) {
  if (wrong === undefined) return null;
  return (
    <p class={wrong === 0 && surplus_line === undefined ? 'callout passed' : 'callout failed'} role="status">
      <strong>{words.best.tally(games - wrong, games)}</strong>{' '}
      {surplus_line && words.best.surplus(surplus_line)}
    </p>
  );
}

function Totals({ result: { totals = [], games }, first, onJump }: Props) {
  const [wanted, setWanted] = useState<number>();
  const from = first - (first % totalsAtOnce);
  const shown = totals.slice(from, from + totalsAtOnce);
  const label =
    games > totalsAtOnce ? words.best.totalsFrom(from + 1, from + shown.length) : words.best.totals;
  const jump = (event: Event) => {
    event.preventDefault();
    if (wanted !== undefined) onJump(wanted);
  };
  return (
    <>
      <fieldset class="field">
        <legend>{label}</legend>
        <div class="totals">
          {shown.map((total, index) => (
            <button
              key={index}
              type="button"
              aria-label={words.best.gameTotal(from + index + 1, total)}
              onClick={() => onJump(from + index + 1)}
            >
              <small>{from + index + 1}</small>
              {total}
            </button>
          ))}
        </div>
      </fieldset>
      <form class="pairs" onSubmit={jump}>
        <NumberField label={words.best.goTo} min={1} max={games} value={wanted} onChange={setWanted} />
        <button class="button">{words.best.go}</button>
      </form>
    </>
  );
}

/** What holds for all of the games at once. */
export function Summary(props: Props) {
  const { games, lines = '' } = props.result;
  return (
    <Panel title={words.best.games(games)}>
      <Tally {...props.result} />
      <pre class="sample" role="group" aria-label={words.best.lines}>
        {lines.split('\n', Math.min(games, linesAtOnce)).join('\n')}
        {games > linesAtOnce && '\n…'}
      </pre>
      <div class="actions">
        <button type="button" class="button" onClick={() => void copyText(lines)}>
          <Icon name="copy" /> {words.best.copyLines}
        </button>
        <button type="button" class="button" onClick={() => download('best.txt', lines)}>
          <Icon name="download" /> {words.best.downloadLines}
        </button>
      </div>
      {games > linesAtOnce && <Totals {...props} />}
    </Panel>
  );
}
