import { useRef, useState } from 'preact/hooks';
import { isoDay } from '../../app/format';
import { words } from '../../app/language';
import { packRules } from '../../app/links';
import { href, param, setParams } from '../../app/router';
import type { Trend } from '../../engine/protocol';
import type { StoredGame } from '../../storage/database';
import { games } from '../../storage/games';
import { attempts, type Attempt } from '../../storage/practice';
import { useTrends } from '../../storage/use-trends';
import { Awaited } from '../../ui/awaited';
import { Choice, Select } from '../../ui/fields';
import { Page, Panel } from '../../ui/layout';
import { contestRules, RulesPicker, useCardRules } from '../../ui/rules-picker';
import './practice.css';
import { levelAfter, ownMistakes } from './progress';
import { DailySet, MistakeSet, NewSet, type SetProps } from './sets';

const sets = ['today', 'mistakes', 'new'] as const;
const latestGames = 50;

type Props = Omit<SetProps, 'past'> & { set: Attempt['set'] };

/** Unless the address names another, the player is the person with the most games. */
function OwnSet({
  set,
  trends,
  played,
  ...props
}: SetProps & Props & { trends: Trend[]; played: StoredGame[] }) {
  const people = trends.filter(({ bot }) => !bot).sort((a, b) => b.history.length - a.history.length);
  const names = [...new Set(people.map(({ name }) => name))];
  const name = names.find((one) => one === param('player')) ?? names[0];
  const own = people.filter((trend) => trend.name === name);
  if (set === 'new') return <NewSet {...props} level={levelAfter(props.past, own[0]?.grade?.level)} />;
  return (
    <>
      {names.length > 1 && (
        <Select
          label={words.practice.whose}
          options={names.map((one) => [one, one])}
          value={name}
          onChange={(player) => setParams({ player })}
        />
      )}
      <MistakeSet {...props} mistakes={ownMistakes(own, props.past)} games={played} />
    </>
  );
}

function NextPuzzle(props: Props) {
  const { set, packed, rules } = props;
  const [past] = useState(() => attempts.peek()?.filter((one) => one.rules === packed) ?? []);
  const [played] = useState(() =>
    (games.peek() ?? [])
      .filter(
        ({ summary }) =>
          summary.kind === 'card' && summary.rulesId === rules.id && summary.rules === rules.name,
      )
      .slice(0, latestGames),
  );
  const work = useTrends(set === 'today' ? [] : played);
  if (set === 'today') return <DailySet {...props} past={past} />;
  return (
    <Awaited work={{ ...work, value: played.length === 0 ? { players: [] } : work.latest }}>
      {({ players }) => <OwnSet {...props} past={past} trends={players} played={played} />}
    </Awaited>
  );
}

export function PracticeScreen() {
  const chosen = useCardRules('yahtzee');
  // The rules are read again in another language, and the puzzle must stay in view meanwhile.
  const packed = packRules(chosen.source);
  const shown = useRef({ ...chosen, packed });
  if (chosen.rules || packed !== shown.current.packed) shown.current = { ...chosen, packed };
  const { source, rules } = shown.current;
  const set = sets.find((one) => one === param('set')) ?? 'today';
  const [count, setCount] = useState(0);
  const next = () => {
    setCount(count + 1);
    scrollTo(0, 0);
  };
  return (
    <Page title={words.common.practice}>
      <div class="practice stack">
        <Choice
          label={words.practice.what}
          options={sets.map((one) => [one, words.practice[one]])}
          value={set}
          onChange={(one) => setParams({ set: one, day: undefined })}
        />
        {set === 'today' && (param('day') ?? isoDay()) !== isoDay() && (
          <a href={href('practice', { rules: packed })}>{words.practice.toToday}</a>
        )}
        {rules && attempts.value && games.value && (
          <Panel>
            <NextPuzzle
              key={[packed, set, param('player'), count].join(' ')}
              set={set}
              source={source}
              packed={packed}
              rules={rules}
              onNext={next}
            />
          </Panel>
        )}
        <RulesPicker {...chosen} hidden={contestRules} />
      </div>
    </Page>
  );
}
