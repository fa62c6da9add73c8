// What each box does under perfect play, how far scores spread, and how much of the game is skill.
import { useState } from 'preact/hooks';
import { decimal, nameById, percent } from '../../app/format';
import { words } from '../../app/language';
import type { CardRules, RulesSource, Solution } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { Chart } from '../../ui/chart';
import { rulesArgument } from '../../ui/command-line';
import { Panel, Table } from '../../ui/layout';

interface Props {
  source: RulesSource;
  rules: CardRules;
}

const mostBands = 30;

/** Gathers the scores into bands, and leaves out the thin tail past the last percentile. */
function bandsOf({ distribution = [], percentiles = [] }: Solution) {
  const [lowest, highest] = [percentiles[0]?.score ?? 0, percentiles.at(-1)?.score ?? 0];
  const width = Math.ceil((highest - lowest + 1) / mostBands);
  const bands = new Map<number, number>();
  for (const { score, chance } of distribution.filter((one) => one.score >= lowest && one.score <= highest)) {
    const start = score - ((score - lowest) % width);
    bands.set(start, (bands.get(start) ?? 0) + chance);
  }
  return [...bands].map(([x, y]) => ({ x, y }));
}

function Findings({ rules, solution }: { rules: CardRules; solution: Solution }) {
  const text = words.balance;
  const { boxes = [], percentiles = [], median = 0, skill_text } = solution;
  const scoreAt = (share: number) => percentiles.find((one) => one.percent === share)?.score ?? 0;
  const idle = boxes
    .filter(({ hardly_matters }) => hardly_matters)
    .map(({ id }) => nameById(rules.boxes, id));
  return (
    <>
      <p>{skill_text}</p>
      <p>{text.spread(scoreAt(10), scoreAt(90), median)}</p>
      <Chart
        kind="line"
        label={text.scores}
        xTitle={text.scores}
        yIsChance
        series={[{ name: text.scores, points: bandsOf(solution) }]}
      />
      {idle.length > 0 && <p class="callout">{text.hardlyMatters(idle, idle.length)}</p>}
      <Table
        label={text.boxes}
        head={[words.common.box, text.mean, text.zeroed, text.rounds]}
        rows={boxes.map(({ id, mean, zeroed, rounds: [early, , late] }) => [
          nameById(rules.boxes, id),
          decimal(mean),
          percent(zeroed, 0),
          early === late ? early : `${early ?? ''}–${late ?? ''}`,
        ])}
      />
      <p class="quiet">{text.about}</p>
    </>
  );
}

export function Balance({ source, rules }: Props) {
  // On request, because it takes ten times as long as the expected score. From then on it follows every change.
  const [isWanted, setWanted] = useState(false);
  const work = useAnswer('solve', isWanted ? { rules: source, distribution: true } : undefined);
  return (
    <Panel title={words.balance.title}>
      {!isWanted && (
        <button type="button" class="button" onClick={() => setWanted(true)}>
          {words.balance.find}
        </button>
      )}
      <Awaited work={work} command={['solve', '--distribution', '--rules', rulesArgument(source)]}>
        {(solution) => <Findings rules={rules} solution={solution} />}
      </Awaited>
    </Panel>
  );
}
