import { useState } from 'preact/hooks';
import { decimal, signed } from '../../app/format';
import { defineWords } from '../../app/language';
import type { Trend } from '../../engine/card';
import { useAnswer } from '../../engine/use-answer';
import type { StoredGame } from '../../storage/database';
import { Awaited } from '../../ui/awaited';
import { Chart } from '../../ui/chart';
import { Select } from '../../ui/fields';
import { Panel, Table } from '../../ui/layout';
import { rulesName } from '../../ui/rules-picker';
import { common } from '../../ui/words';
import { words as reviewWords } from '../review/words';

const words = defineWords({
  title: ['Each player’s trend', '各玩家的趋势'],
  errors: ['Points lost to errors, game by game. Lower is better.', '每局因失误丢掉的分数，越低越好。'],
  game: ['Game', '第几局'],
  games: ['Games', '局数'],
  means: ['Means for a game', '每局平均'],
});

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
    <Panel title={words.title}>
      {names.size > 1 && (
        <Select label={common.game} options={[...names]} value={rules} onChange={setPicked} />
      )}
      <Awaited
        work={work}
        command={['review', ...records.slice(-1).map(({ record }) => ({ file: 'game.txt', text: record }))]}
      >
        {(trends) => {
          const players = [...trends.players].sort((a, b) => b.history.length - a.history.length);
          return (
            <>
              <p class="quiet">{words.errors}</p>
              <Chart
                kind="dots"
                label={words.errors}
                xTitle={words.game}
                series={players.slice(0, mostLines).map(courseOf)}
              />
              <Table
                label={words.means}
                head={[words.means, words.games, common.total, reviewWords.luck, reviewWords.errors]}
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
