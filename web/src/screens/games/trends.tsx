import { decimal, signed } from '../../app/format';
import { words } from '../../app/language';
import type { Account, Trend } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import type { StoredGame } from '../../storage/database';
import { Awaited } from '../../ui/awaited';
import { Chart } from '../../ui/chart';
import { Panel, Table } from '../../ui/layout';

const mostGames = 200;
const mostLines = 12;

/** Where part of a game is neither luck nor error, those two are not known for the whole of it. */
const isJudged = ({ other }: Account) => other === 0;

const courseOf = ({ name, history }: Trend) => ({
  name,
  points: history.flatMap((game, index) =>
    isJudged(game) ? [{ x: index + 1, y: game.errors, note: game.date }] : [],
  ),
});

function rowOf({ name, history, total }: Trend) {
  const judged = history.filter(isJudged);
  const mean = (figure: (game: Account) => number) =>
    judged.length === 0
      ? words.review.unknown
      : signed(judged.reduce((sum, game) => sum + figure(game), 0) / judged.length);
  return [name, history.length, decimal(total), mean(({ luck }) => luck), mean(({ errors }) => -errors)];
}

function Players({ trends }: { trends: Trend[] }) {
  const players = [...trends].sort((a, b) => b.history.length - a.history.length);
  const series = players.map(courseOf).filter(({ points }) => points.length > 0);
  return (
    <>
      {series.length > 0 && (
        <>
          <p class="quiet">{words.trends.errors}</p>
          <Chart
            kind="dots"
            label={words.trends.errors}
            xTitle={words.trends.game}
            series={series.slice(0, mostLines)}
          />
        </>
      )}
      <Table
        label={words.trends.means}
        head={[
          words.trends.means,
          words.trends.games,
          words.common.total,
          words.review.luck,
          words.review.errors,
        ]}
        rows={players.map(rowOf)}
      />
      {players.some(({ history }) => !history.every(isJudged)) && <p class="quiet">{words.trends.leftOut}</p>}
    </>
  );
}

/** Over finished games of one rule set, earliest first. */
export function Trends({ games }: { games: StoredGame[] }) {
  const records = games.slice(-mostGames).map(({ record }) => record);
  const work = useAnswer('trends', records.length > 0 ? { games: records } : undefined);
  if (records.length === 0) return null;

  return (
    <Panel title={words.trends.title}>
      <Awaited
        work={work}
        command={['review', ...records.slice(-1).map((record) => ({ file: 'game.txt', text: record }))]}
      >
        {({ players }) => <Players trends={players} />}
      </Awaited>
    </Panel>
  );
}
