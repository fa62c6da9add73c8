import type { ComponentChildren } from 'preact';
import { decimal, nameOf, percent, signed } from '../../app/format';
import { defineWords } from '../../app/language';
import type { Entry, Rules, RulesSource } from '../../engine/rules';
import type { Odds } from '../../engine/solve';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { rulesArgument } from '../../ui/command-line';
import { Figures, Panel, Table, type Figure } from '../../ui/layout';
import { rulesName } from '../../ui/rules-picker';
import { common } from '../../ui/words';

const words = defineWords({
  worth: ['Expected score with perfect play', '最佳策略下的期望得分'],
  yours: ['Yours', '你的规则'],
  original: ['Original', '原规则'],
  change: ['Change', '变化'],
  boxOdds: ['The chance of scoring a box in one turn', '一回合内各项能得分的概率'],
  rankOdds: ['The chance of each rank in one throw', '每掷一次博到各等级的概率'],
  rank: ['Rank', '等级'],
});

export interface Side {
  source: RulesSource;
  rules: Rules;
}

interface Props {
  own: Side;
  original: Side | undefined;
}

const entriesOf = (rules: Rules): Entry[] => (rules.kind === 'card' ? rules.boxes : rules.ranks);

function ExpectedScores({ own, original }: Props) {
  const originalWork = useAnswer('worth', original && { rules: original.source });
  const ownWork = useAnswer('worth', { rules: own.source });
  const retry = () => {
    originalWork.retry();
    ownWork.retry();
  };
  const before = originalWork.value?.expected;
  const beside = (expected: number): Figure[] =>
    before === undefined || !original
      ? []
      : [
          { label: rulesName(original.rules), value: decimal(before, 2) },
          {
            label: words.change,
            value: signed(expected - before, 2),
            tone: expected < before ? 'bad' : 'good',
          },
        ];
  return (
    <Panel title={words.worth}>
      <Awaited work={{ ...ownWork, retry }} command={['solve', '--rules', rulesArgument(own.source)]}>
        {({ expected }) => (
          <Figures figures={[{ label: words.yours, value: decimal(expected, 2) }, ...beside(expected)]} />
        )}
      </Awaited>
    </Panel>
  );
}

function OddsTable({ own, original }: Props) {
  const work = useAnswer('odds', { rules: own.source });
  const before = useAnswer('odds', original && { rules: original.source }).value;
  const title = own.rules.kind === 'card' ? words.boxOdds : words.rankOdds;
  const entries = new Map(
    [own, original ?? own].flatMap(({ rules }) => entriesOf(rules)).map((entry) => [entry.id, entry]),
  );
  for (const entry of entriesOf(own.rules)) entries.set(entry.id, entry);

  const row = (entry: Entry, odds: Odds): ComponentChildren[] => {
    const [now, then] = [odds, before].map((side) => {
      const chance = side?.outcomes.find(({ id }) => id === entry.id)?.chance;
      return chance === undefined ? '–' : percent(chance, 2);
    });
    if (!before) return [nameOf(entry), now];
    return [nameOf(entry), now === then ? now : <mark class="changed">{now}</mark>, then];
  };
  return (
    <Panel title={title}>
      <Awaited work={work}>
        {(odds) => (
          <Table
            label={title}
            head={[
              own.rules.kind === 'card' ? common.box : words.rank,
              words.yours,
              ...(before ? [words.original] : []),
            ]}
            rows={[...entries.values()].map((entry) => row(entry, odds))}
          />
        )}
      </Awaited>
    </Panel>
  );
}

/** What a house rule changes. */
export function Comparison({ own, original }: Props) {
  const comparable = original?.rules.kind === own.rules.kind ? original : undefined;
  return (
    <>
      {own.rules.kind === 'card' && <ExpectedScores own={own} original={comparable} />}
      <OddsTable own={own} original={comparable} />
    </>
  );
}
