import { nameById, nameOf, percent, priced } from '../../app/format';
import { packText } from '../../app/links';
import { attempt } from '../../app/notices';
import { href } from '../../app/router';
import { ask } from '../../engine/client';
import type { TableView } from '../../engine/protocol';
import { DiceText } from '../../ui/dice';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Meter, Panel, Table } from '../../ui/layout';
import { ShareButton } from '../../ui/share';
import { common } from '../../ui/words';
import { titleText, words } from './table-words';

export function Champion({ view: { rules, state } }: { view: TableView }) {
  const { champion, over, to_beat: toBeat } = state;
  if (!rules.prizes.some((prize) => prize.champion)) return null;
  const weakestThreat = toBeat?.ranks.at(-1)?.rolls[0];
  return (
    <section class="champion chinese-dice" aria-label={words.champion}>
      <div>
        <h2>{over ? words.champion : words.championSoFar}</h2>
        <p class="holder">{champion?.name ?? (over ? words.vacant : words.noChampion)}</p>
      </div>
      {champion && (
        <p class="claim">
          <DiceText dice={champion.roll} />
          <strong>{nameById(rules.ranks, champion.rank)}</strong>
        </p>
      )}
      {toBeat && (
        <p class="to-beat">
          {(champion ? words.toBeat : words.toClaim)(percent(toBeat.chance, 2))}{' '}
          {weakestThreat && (
            <span>
              <DiceText dice={weakestThreat} /> {words.orBetter}
            </span>
          )}
        </p>
      )}
    </section>
  );
}

export function Stock({ view: { rules, state } }: { view: TableView }) {
  const counted = state.prizes.filter(
    ({ left }, index) => left !== undefined && !rules.prizes[index]?.champion,
  );
  if (counted.length === 0) return null;
  return (
    <ul class="stock" aria-label={words.stock}>
      {counted.map((prize) => (
        <li key={prize.id} class={prize.left === 0 ? 'gone' : undefined}>
          <strong>{prize.left}</strong>
          <span>{nameOf(prize)}</span>
          <Meter share={(prize.left ?? 0) / Math.max(1, prize.stock)} />
        </li>
      ))}
    </ul>
  );
}

export function downloadCsv(records: string[]) {
  const tables = records.map((record, index) => ({ record, record_file: String(index + 1) }));
  attempt(ask('event', { tables }).then(({ csv }) => download('bobing-ledger.csv', csv, 'text/csv')));
}

export function Ledger({ view: { record, state } }: { view: TableView }) {
  const prizes = state.prizes.filter(({ left }) => left !== undefined);
  const hasCosts = state.currency !== undefined;
  return (
    <Panel title={words.ledger}>
      <Table
        label={words.ledger}
        head={[common.player, ...prizes.map(nameOf), ...(hasCosts ? [words.cost] : [])]}
        rows={state.players.map((player) => [
          player.name,
          ...prizes.map(({ id }) => player.prizes[id]),
          ...(hasCosts ? [priced(player.cost ?? 0, state.currency)] : []),
        ])}
      />
      <div class="actions">
        <ShareButton
          label={words.sendToHost}
          title={words.sendToHost}
          hash={() => href('event', { table: packText(record) })}
        />
        <button type="button" class="button" onClick={() => downloadCsv([record])}>
          <Icon name="download" /> {words.csv}
        </button>
      </div>
    </Panel>
  );
}

export function Story({ view: { state } }: { view: TableView }) {
  if (state.story.length === 0) return null;
  return (
    <Panel title={words.story}>
      <ol class="rows chinese-dice">
        {state.story.map(({ move, name, roll = '', title }) => (
          <li key={move}>
            <p class="spread">
              <strong>{name}</strong> <DiceText dice={roll} />
            </p>
            <p class="quiet">{title && titleText(title)}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
