import { isoDay, nameOf, priced } from '../../app/format';
import { words } from '../../app/language';
import type { EventReport } from '../../engine/protocol';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Panel, Table } from '../../ui/layout';

export function Totals({ report }: { report: EventReport }) {
  const { prizes, won_cost: cost, currency, csv, costs_left_out: whyNoCosts } = report;
  const ifCosts = (cell: string) => (cost === undefined ? [] : [cell]);
  const ifByHand = <Cell,>(cell: Cell) => (prizes.some((prize) => prize.by_hand > 0) ? [cell] : []);
  return (
    <Panel title={words.event.totals}>
      <Table
        label={words.event.totals}
        head={[
          words.event.prize,
          words.event.won,
          ...ifByHand(words.event.byHand),
          words.event.left,
          ...ifCosts(words.table.cost),
        ]}
        rows={prizes.map((prize) => [
          nameOf(prize),
          prize.won,
          ...ifByHand(prize.by_hand),
          prize.left,
          ...ifCosts(priced(prize.won_cost ?? 0, currency)),
        ])}
        foot={
          cost === undefined
            ? undefined
            : [[words.planner.inAll, '', ...ifByHand(''), '', priced(cost, currency)]]
        }
      />
      {whyNoCosts && <p class="callout">{whyNoCosts}</p>}
      <button
        type="button"
        class="button"
        onClick={() => download(`bobing-${isoDay()}.csv`, csv, 'text/csv')}
      >
        <Icon name="download" /> {words.table.csv}
      </button>
    </Panel>
  );
}
