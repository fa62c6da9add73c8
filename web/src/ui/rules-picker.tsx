import { useEffect, useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { defineWords, language } from '../app/language';
import { param, route, setParams } from '../app/router';
import { packRules, unpackRules } from '../app/links';
import { ask } from '../engine/client';
import type { CardRules, Rules, RulesIdentity, RulesSource } from '../engine/rules';
import { useAnswer } from '../engine/use-answer';
import { addOwnRules, ownRules, type OwnRules } from '../storage/own-rules';
import { remembered } from '../storage/preferences';
import { Failure } from './awaited';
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

export interface DescribedRules extends OwnRules {
  /** Absent while the file has an error. */
  rules?: Rules;
}

/** The person's own rules, as the engine reads them. */
export function useOwnRules(): DescribedRules[] {
  const list = ownRules.value;
  const [described, setDescribed] = useState<DescribedRules[]>([]);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const describe = async (own: OwnRules) => ({
      ...own,
      rules: await ask('rules', { rules: { toml: own.toml } }, { signal }).catch(() => undefined),
    });
    void Promise.all(list.map(describe)).then((all) => signal.aborted || setDescribed(all));
    return () => controller.abort();
  }, [list]);
  return described;
}

/** The rules in the address. A rule file that arrives so joins the person's own, if it is sound. */
export function useLinkedRules(): RulesSource | undefined {
  const packed = param('rules');
  const source = useMemo(() => (packed === undefined ? undefined : unpackRules(packed)), [packed]);
  const toml = typeof source === 'object' ? source.toml : undefined;
  const isSound =
    useAnswer('rules', toml === undefined ? undefined : { rules: { toml } }).value !== undefined;
  useLayoutEffect(() => {
    if (toml !== undefined && isSound) addOwnRules(toml);
  }, [toml, isSound]);
  return source;
}

export interface ChosenRules {
  source: RulesSource;
  /** Undefined until they first load, and after an error. */
  rules?: CardRules;
  error?: unknown;
  onChange: (source: RulesSource) => void;
}

/** The card game that the address names, or else the one last used on this screen. */
export function useCardRules(otherwise: string): ChosenRules {
  const { screen } = route.value;
  const last = useMemo(() => remembered(`rules-for-${screen}`, otherwise), [screen, otherwise]);
  const source = useLinkedRules() ?? unpackRules(last.value);
  const { latest, error } = useAnswer('rules', { rules: source });
  const onChange = (chosen: RulesSource) => {
    last.value = packRules(chosen);
    setParams({ rules: last.value });
  };
  if (latest?.kind === 'ladder') return { source, onChange, error: words.needsCardGame };
  return { source, onChange, rules: latest, error };
}

interface PickerProps extends Omit<ChosenRules, 'rules'> {
  kind?: RulesIdentity['kind'];
  label?: string;
}

/** The shipped games of one kind, and the person's own. */
export function RulesPicker({ kind = 'card', label = common.game, source, error, onChange }: PickerProps) {
  const id = useId();
  const shipped = useShippedRules(kind);
  const own = useOwnRules().filter(({ rules }) => rules?.kind === kind);
  const value = typeof source === 'string' ? source : own.find(({ toml }) => toml === source.toml)?.id;
  const isListed = [...shipped.map(([name]) => name), ...own.map((rules) => rules.id)].includes(value ?? '');
  const choose = (chosen: string) => {
    const toml = own.find((rules) => rules.id === chosen)?.toml;
    onChange(toml === undefined ? chosen : { toml });
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={isListed ? value : ''} onChange={(event) => choose(event.currentTarget.value)}>
        {!isListed && (
          <option value="" disabled>
            …
          </option>
        )}
        {shipped.map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
        {own.length > 0 && (
          <optgroup label={common.houseRules}>
            {own.map((rules) => (
              <option key={rules.id} value={rules.id}>
                {rules.rules?.name}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      {error !== undefined && <Failure error={error} />}
    </div>
  );
}
