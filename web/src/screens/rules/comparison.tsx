import type { ComponentChildren } from 'preact';
import { decimal, nameOf, percent, rowsOf, signed } from '../../app/format';
import { words } from '../../app/language';
import type { Entry, Odds, Rules, RulesSource } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { rulesArgument } from '../../ui/command-line';
import { Figures, Panel, Table, type Figure } from '../../ui/layout';

export interface Side {
  source: RulesSource;
  rules: Rules;
}

interface Props {
  own: Side;
  original: Side | undefined;
}

const entriesOf = (rules: Rules): Entry[] => (rules.kind === 'card' ? rowsOf(rules) : rules.ranks);

export function ExpectedScores({ own, original }: Props) {
  const originalWork = useAnswer('solve', original && { rules: original.source, exact: false });
  const ownWork = useAnswer('solve', { rules: own.source, exact: false });
  const retry = () => {
    originalWork.retry();
    ownWork.retry();
  };
  const before = originalWork.value?.expected;
  const beside = (expected: number): Figure[] =>
    before === undefined
      ? []
      : [
          { label: words.houseRules.original, value: decimal(before, 2) },
          {
            label: words.houseRules.change,
            value: signed(expected - before, 2),
            tone: expected < before ? 'bad' : 'good',
          },
        ];
  return (
    <Awaited work={{ ...ownWork, retry }} command={['solve', '--rules', rulesArgument(own.source)]}>
      {({ expected, interval }) => (
        <>
          <Figures
            figures={[{ label: words.houseRules.yours, value: decimal(expected, 2) }, ...beside(expected)]}
          />
          {interval?.[0] !== undefined && (
            <p class="quiet">{words.houseRules.estimated(decimal(expected - interval[0]))}</p>
          )}
        </>
      )}
    </Awaited>
  );
}

/** Of one throw at a table, and of a whole turn on a card. */
const oddsRequest = ({ source, rules }: Side) => ({
  rules: source,
  throws: rules.kind === 'card' ? rules.rolls : 1,
});

export function OddsTable({ own, original }: Props) {
  const work = useAnswer('odds', oddsRequest(own));
  const before = useAnswer('odds', original && oddsRequest(original)).value;
  const title = own.rules.kind === 'card' ? words.houseRules.boxOdds : words.houseRules.rankOdds;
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
              own.rules.kind === 'card' ? words.common.box : words.houseRules.rank,
              words.houseRules.yours,
              ...(before ? [words.houseRules.original] : []),
            ]}
            rows={[...entries.values()].map((entry) => row(entry, odds))}
          />
        )}
      </Awaited>
    </Panel>
  );
}
