import { useMemo } from 'preact/hooks';
import { defineWords, language } from '../app/language';
import { param, setParams } from '../app/router';
import { packRules, unpackRules } from '../app/links';
import type { CardRules, RulesIdentity, RulesSource } from '../engine/rules';
import { useAnswer } from '../engine/use-answer';
import { Failure } from './awaited';
import { Select } from './fields';
import { common } from './words';

const words = defineWords({
  needsCardGame: ['This screen is for games with a scorecard.', '此页面只适用于使用记分卡的游戏。'],
});

const chineseNames = new Map([
  ['yahtzee', '快艇骰子 Yahtzee'],
  ['yahtzee-free-joker', '快艇骰子（百搭任选）'],
  ['bobing', '博饼'],
  ['bobing-xiamen', '博饼（厦门习俗）'],
  ['bobing-philippines', '博饼（菲律宾习俗）'],
  ['bobing-final', '王中王决赛'],
]);

/** Rule files have one name, so Chinese ones for the shipped games are kept here. */
export const rulesName = ({ id = '', name }: Pick<RulesIdentity, 'id' | 'name'>) =>
  (language.value === 'zh' ? chineseNames.get(id) : undefined) ?? name;

export function useShippedRules(kind?: RulesIdentity['kind']) {
  const shipped = useAnswer('shipped', {}).value?.rules ?? [];
  return shipped
    .filter((rules) => kind === undefined || rules.kind === kind)
    .map((rules) => [rules.id ?? '', rulesName(rules)] as const);
}

export interface ChosenRules {
  source: RulesSource;
  /** Undefined until they first load, and after an error. */
  rules?: CardRules;
  error?: unknown;
}

/** The card game that the address names. */
export function useCardRules(otherwise: string): ChosenRules {
  const packed = param('rules');
  const source = useMemo(() => (packed === undefined ? otherwise : unpackRules(packed)), [packed, otherwise]);
  const { latest, error } = useAnswer('rules', { rules: source });
  if (latest?.kind === 'ladder') return { source, error: words.needsCardGame };
  return { source, rules: latest, error };
}

interface PickerProps extends ChosenRules {
  /** Parameters of the address that mean nothing under other rules. */
  clears?: string[];
}

export function RulesPicker({ source, rules, error, clears = [] }: PickerProps) {
  const shipped = useShippedRules('card');
  const value = packRules(source);
  const isListed = shipped.some(([id]) => id === value);
  const own = [value, rules ? rulesName(rules) : '…'] as const;
  const choose = (chosen: string) =>
    setParams({ rules: chosen, ...Object.fromEntries(clears.map((key) => [key, undefined])) });
  return (
    <>
      <Select
        label={common.game}
        options={isListed ? shipped : [own, ...shipped]}
        value={value}
        onChange={choose}
      />
      {error !== undefined && <Failure error={error} />}
    </>
  );
}
