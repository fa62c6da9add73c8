import { useState } from 'preact/hooks';
import { decimal, signed } from '../../app/format';
import { words } from '../../app/language';
import type { Trend } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import type { StoredGame } from '../../storage/database';
import { Awaited } from '../../ui/awaited';
import { Chart } from '../../ui/chart';
import { Select } from '../../ui/fields';
import { Panel, Table } from '../../ui/layout';
import { rulesName } from '../../ui/rules-picker';

const mostGames = 200;
const mostLines = 12;

const courseOf = ({ name, history }: Trend) => ({
  name,
  points: history.map(({ errors, date }, index) => ({ x: index + 1, y: errors, note: date })),
});

/** Over the finished games of one rule set, since points under different rules do not compare. */
export function Trends({ games }: { games: StoredGame[] }) {
  const finished = games.filter(({ summary }) => summary.kind === 'card' && summary.over);
  const names = new Map(
    finished.map(({ summary }) => [summary.rules, rulesName({ id: summary.rulesId, name: summary.rules })]),
  );
  const [picked, setPicked] = useState('');
  const rules = names.has(picked) ? picked : finished[0]?.summary.rules;
  const records = finished
    .filter(({ summary }) => summary.rules === rules)
    .sort((a, b) => a.created - b.created)
    .slice(-mostGames)
    .map(({ record }) => ({ record }));
  const work = useAnswer('trends', records.length > 0 ? { games: records } : undefined);
  if (records.length === 0) return null;

  return (
    <Panel title={words.trends.title}>
      {names.size > 1 && (
        <Select label={words.common.game} options={[...names]} value={rules} onChange={setPicked} />
      )}
      <Awaited
        work={work}
        command={['review', ...records.slice(-1).map(({ record }) => ({ file: 'game.txt', text: record }))]}
      >
        {(trends) => {
          const players = [...trends.players].sort((a, b) => b.history.length - a.history.length);
          return (
            <>
              <p class="quiet">{words.trends.errors}</p>
              <Chart
                kind="dots"
                label={words.trends.errors}
                xTitle={words.trends.game}
                series={players.slice(0, mostLines).map(courseOf)}
              />
              <Table
                label={words.trends.means}
                head={[
                  words.trends.means,
                  words.trends.games,
                  words.common.total,
                  words.review.luck,
                  words.review.errors,
                ]}
                rows={players.map(({ name, history, total, luck, errors }) => [
                  name,
                  history.length,
                  decimal(total),
                  signed(luck),
                  signed(-errors),
                ])}
              />
            </>
          );
        }}
      </Awaited>
    </Panel>
  );
}
