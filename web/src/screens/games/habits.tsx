import { useState } from 'preact/hooks';
import { decimal } from '../../app/format';
import { words } from '../../app/language';
import { href } from '../../app/router';
import type { Habit, Trend } from '../../engine/protocol';
import type { StoredGame } from '../../storage/database';
import { useGameOfTrend } from '../../storage/use-trends';
import { Select } from '../../ui/fields';
import { JudgedMove } from '../../ui/judged-move';
import { RetryDialog } from '../../ui/puzzle';
import { GradeLadder } from '../review/grade';

function OneHabit({ habit, file, games }: { habit: Habit; file?: string; games: StoredGame[] }) {
  const { text, cost, count, example } = habit;
  const view = useGameOfTrend(games, file);
  const [isRetried, setRetried] = useState(false);
  return (
    <li class="stack tight">
      <strong>{text}</strong>
      <p>{words.trends.habitCosts(decimal(cost), count)}</p>
      {view && (
        <details>
          <summary>{words.trends.example}</summary>
          <JudgedMove rules={view.rules} decision={example}>
            <div class="actions">
              <button type="button" class="button" onClick={() => setRetried(true)}>
                {words.review.tryAgain}
              </button>
              <a href={href(`review/${file ?? ''}`)}>{words.play.reviewGame}</a>
            </div>
          </JudgedMove>
        </details>
      )}
      {view && isRetried && (
        <RetryDialog
          source={view.source}
          rules={view.rules}
          situation={example}
          tempting={example.move}
          onClose={() => setRetried(false)}
        />
      )}
    </li>
  );
}

/** One person's grade over all the games, and what costs them the most. */
export function Habits({ trends, games }: { trends: Trend[]; games: StoredGame[] }) {
  const graded = trends.filter(({ bot, grade }) => !bot && grade?.level);
  const [name, setName] = useState<string>();
  const trend = graded.find((one) => one.name === name) ?? graded[0];
  if (!trend?.grade) return null;
  return (
    <>
      {graded.length > 1 && (
        <Select
          label={words.trends.whoseHabits}
          options={graded.map((one) => [one.name, one.name])}
          value={trend.name}
          onChange={setName}
        />
      )}
      <h3>{trend.grade.title}</h3>
      <GradeLadder grade={trend.grade} />
      <p class="quiet">{trend.grade.text}</p>
      {trend.exact === false && <p class="quiet">{words.trends.estimated}</p>}
      {trend.habits.length === 0 && <p>{words.trends.noHabits}</p>}
      <ol class="rows" aria-label={words.trends.habits} hidden={trend.habits.length === 0}>
        {trend.habits.map((habit) => (
          <OneHabit
            key={trend.name + habit.text}
            habit={habit}
            file={trend.history[habit.game]?.file}
            games={games}
          />
        ))}
      </ol>
    </>
  );
}
