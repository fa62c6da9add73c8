import { decimal, signed } from '../../app/format';
import { words } from '../../app/language';
import type { Trend } from '../../engine/protocol';
import type { StoredGame } from '../../storage/database';
import { useTrends } from '../../storage/use-trends';
import { Awaited } from '../../ui/awaited';
import { Chart } from '../../ui/chart';
import { Panel, Table } from '../../ui/layout';
import { Habits } from './habits';

const mostGames = 200;
const mostLines = 12;

/** Where part of a game is neither luck nor error, those two are not known for the whole of it. */
const judgedGames = ({ history }: Trend) =>
  history.flatMap(({ luck, errors, other }) =>
    luck === null || errors === null || other !== 0 ? [] : [{ luck, errors }],
  );

const courseOf = (trend: Trend) => ({
  name: trend.name,
  points: trend.history.flatMap(({ loss, date }, index) =>
    loss === undefined ? [] : [{ x: index + 1, y: loss, note: date }],
  ),
});

function rowOf(trend: Trend) {
  const judged = judgedGames(trend);
  const mean = (gains: number[]) =>
    gains.length === 0
      ? words.review.unknown
      : signed(gains.reduce((sum, gain) => sum + gain) / gains.length);
  const gains = [judged.map(({ luck }) => luck), judged.map(({ errors }) => -errors)];
  return [trend.name, trend.history.length, decimal(trend.total), ...gains.map(mean)];
}

function Players({ trends, games }: { trends: Trend[]; games: StoredGame[] }) {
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
      {players.some((trend) => judgedGames(trend).length < trend.history.length) && (
        <p class="quiet">{words.trends.leftOut}</p>
      )}
      <Habits trends={players} games={games} />
    </>
  );
}

/** Over finished games of one rule set, earliest first. */
export function Trends({ games }: { games: StoredGame[] }) {
  const work = useTrends(games.slice(-mostGames));
  if (games.length === 0) return null;

  return (
    <Panel title={words.trends.title}>
      <Awaited
        work={work}
        command={['review', ...games.slice(-1).map(({ record }) => ({ file: 'game.txt', text: record }))]}
      >
        {({ players }) => <Players trends={players} games={games} />}
      </Awaited>
    </Panel>
  );
}
