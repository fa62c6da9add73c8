import { useContext } from 'preact/hooks';
import { listed, nameById, nameOf, percent, priced } from '../../app/format';
import { words } from '../../app/language';
import { packRecord } from '../../app/links';
import { attempt } from '../../app/notices';
import { href } from '../../app/router';
import { ask } from '../../engine/client';
import type { TablePlayer, TableView } from '../../engine/protocol';
import { LiveContext } from '../../live/live-game';
import { DiceText } from '../../ui/dice';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Meter, Panel } from '../../ui/layout';
import { ShareButton } from '../../ui/share';
import { championPrize, countedPrize, titleText } from './rulings';

export function Champion({ view: { rules, state } }: { view: TableView }) {
  const { champion, to_beat: toBeat } = state;
  if (!championPrize(rules)) return null;
  const weakestThreat = toBeat?.ranks.at(-1)?.rolls[0];
  return (
    <section class="champion chinese-dice" aria-label={words.table.champion}>
      <div>
        <h2>{words.table.championSoFar}</h2>
        <p class="holder">{champion?.name ?? words.table.noChampion}</p>
      </div>
      {champion && (
        <p class="claim">
          <DiceText dice={champion.roll} />
          <strong>{nameById(rules.ranks, champion.rank)}</strong>
        </p>
      )}
      {toBeat && (
        <p class="to-beat">
          {(champion ? words.table.toBeat : words.table.toClaim)(percent(toBeat.chance, 2))}{' '}
          {weakestThreat && (
            <span>
              <DiceText dice={weakestThreat} /> {words.table.orBetter}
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
    <ul class="stock" aria-label={words.table.stock}>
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

export function SendToHost({ record }: TableView) {
  const title = words.table.sendToHost;
  return (
    <ShareButton label={title} title={title} hash={() => href('event', { table: packRecord(record) })} />
  );
}

/** A line for each player, since a column for each prize leaves no room for the names that hosts give them. */
export function Ledger({ view }: { view: TableView }) {
  const { record, rules, state } = view;
  const isLive = useContext(LiveContext) !== undefined;
  const saveCsv = ({ csv }: { csv: string }) => download('bobing-ledger.csv', csv, 'text/csv');
  const wonBy = ({ prizes }: TablePlayer) =>
    rules.prizes.flatMap(({ id }) => (prizes[id] ? [countedPrize(rules, id, prizes[id])] : []));
  return (
    <Panel title={words.table.ledger}>
      <ul class="rows" aria-label={words.table.ledger}>
        {state.players.map((player) => (
          <li key={player.seat}>
            <p class="spread">
              <strong>{player.name}</strong>{' '}
              {player.cost !== undefined && <span class="amount">{priced(player.cost, state.currency)}</span>}
            </p>{' '}
            <p class="quiet">{listed(wonBy(player)) || words.table.nothingWon}</p>
          </li>
        ))}
      </ul>
      <div class="actions">
        {!state.over && !isLive && <SendToHost {...view} />}
        <button
          type="button"
          class="button"
          onClick={() => attempt(ask('event', { tables: [record] }).then(saveCsv))}
        >
          <Icon name="download" /> {words.table.csv}
        </button>
      </div>
    </Panel>
  );
}

export function Story({ view: { state } }: { view: TableView }) {
  if (state.story.length === 0) return null;
  return (
    <Panel title={words.table.story}>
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
