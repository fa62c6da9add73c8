import { useEffect, useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { words } from '../app/language';
import { packRules, unpackRules } from '../app/links';
import { notify } from '../app/notices';
import { param, route, setParams } from '../app/router';
import { ask } from '../engine/client';
import type { CardRules, Rules, RulesIdentity, RulesSource } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import { addOwnRules, ownRules, type OwnRules } from '../storage/own-rules';
import { remembered } from '../storage/preferences';
import { Failure } from './awaited';

/** These are programming problems, which no family plays. */
export const contestRules = ['uva10149', 'hspc2012'];

function useShippedRules(kind?: RulesIdentity['kind']) {
  const shipped = useAnswer('shipped', {}).latest?.rules ?? [];
  return shipped
    .filter((rules) => kind === undefined || rules.kind === kind)
    .map((rules) => [rules.id ?? '', rules.title] as const);
}

export interface DescribedRules extends OwnRules {
  /** Absent while the file has an error. */
  rules?: Rules;
  /** Its name, numbered if an earlier one has the same. */
  label: string;
}

async function describe(list: OwnRules[], signal: AbortSignal): Promise<DescribedRules[]> {
  const read = ({ toml }: OwnRules) => ask('rules', { rules: { toml } }, { signal }).catch(() => undefined);
  const all = await Promise.all(list.map(read));
  return list.map((own, index) => {
    const rules = all[index];
    const name = rules?.name ?? words.houseRules.broken(own.toml.trim().split('\n', 1).join().slice(0, 40));
    const namesakes = all.slice(0, index).filter((other) => other?.name === name).length;
    return { ...own, rules, label: namesakes === 0 ? name : `${name} (${namesakes + 1})` };
  });
}

/** The person's own rules, as the engine reads them. */
export function useOwnRules(): DescribedRules[] {
  const list = ownRules.value;
  const [described, setDescribed] = useState<DescribedRules[]>([]);
  useEffect(() => {
    const controller = new AbortController();
    void describe(list, controller.signal).then((all) => controller.signal.aborted || setDescribed(all));
    return () => controller.abort();
  }, [list]);
  return described;
}

const ownIdOf = (toml: string) => ownRules.peek().find((own) => own.toml === toml)?.id;

/** The rules in the address. A rule file that arrives so joins the person's own, if it is sound. */
export function useLinkedRules(): RulesSource | undefined {
  const packed = param('rules');
  const source = useMemo(() => (packed === undefined ? undefined : unpackRules(packed)), [packed]);
  const toml = typeof source === 'object' ? source.toml : undefined;
  const name = useAnswer('rules', toml === undefined ? undefined : { rules: { toml } }).value?.name;
  useLayoutEffect(() => {
    if (toml === undefined || name === undefined || ownIdOf(toml) !== undefined) return;
    addOwnRules(toml);
    notify(words.picker.added(name));
  }, [toml, name]);
  return source;
}

export interface ChosenRules {
  source: RulesSource;
  /** Undefined until they load, and after an error. */
  rules?: CardRules;
  error?: unknown;
  onChange: (source: RulesSource) => void;
}

/** By screen. A person's own rules go by their id, so that the choice follows their edits. */
const lastChosen = remembered<Record<string, { shipped?: string; own?: string }>>('chosen-rules', {});

function lastChoice(screen: string): RulesSource | undefined {
  const { shipped, own } = lastChosen.peek()[screen] ?? {};
  const toml = ownRules.peek().find(({ id }) => id === own)?.toml;
  return toml === undefined ? shipped : { toml };
}

/**
 * The scorecard game that the address names. An address that holds nothing gets the one last used on this screen,
 * or at first the language's own if the screen `isForPlayers`. Any other means the same game in every language.
 */
export function useCardRules(otherwise: string, isForPlayers = false): ChosenRules {
  const { screen, params } = route.value;
  const resumed =
    params.toString() === ''
      ? (lastChoice(screen) ?? (isForPlayers ? words.language.firstGame : undefined))
      : undefined;
  const source = useLinkedRules() ?? resumed ?? otherwise;
  const { value, error } = useAnswer('rules', { rules: source });
  const onChange = (chosen: RulesSource) => setParams({ rules: packRules(chosen) });
  const rules = value?.kind === 'card' ? value : undefined;

  useLayoutEffect(() => {
    if (resumed !== undefined && resumed !== otherwise) onChange(resumed);
  }, [resumed, otherwise]);
  useLayoutEffect(() => {
    if (!rules) return;
    const choice = typeof source === 'string' ? { shipped: source } : { own: ownIdOf(source.toml) };
    lastChosen.value = { ...lastChosen.peek(), [screen]: choice };
  }, [screen, source, rules]);
  return { source, onChange, rules, error: value && !rules ? words.picker.needsCardGame : error };
}

interface PickerProps extends Omit<ChosenRules, 'rules'> {
  kind?: RulesIdentity['kind'] | 'any';
  label?: string;
  /** Shipped games that are not offered. A link may still name one. */
  hidden?: string[];
}

/** The shipped games of one kind, and the person's own. */
export function RulesPicker({
  kind = 'card',
  label = words.common.game,
  hidden = [],
  source,
  error,
  onChange,
}: PickerProps) {
  const id = useId();
  const isFirst = (name: string) => Number(name === words.language.firstGame);
  const shipped = useShippedRules(kind === 'any' ? undefined : kind)
    .filter(([name]) => !hidden.includes(name))
    .sort(([one], [other]) => isFirst(other) - isFirst(one));
  const own = useOwnRules().filter(({ rules }) => rules && [rules.kind, 'any'].includes(kind));
  const value = typeof source === 'string' ? source : own.find(({ toml }) => toml === source.toml)?.id;
  const isListed = [...shipped.map(([name]) => name), ...own.map((rules) => rules.id)].includes(value ?? '');
  const title = useAnswer('rules', isListed ? undefined : { rules: source }).value?.title;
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
            {title ?? '…'}
          </option>
        )}
        {shipped.map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
        {own.length > 0 && (
          <optgroup label={words.houseRules.list}>
            {own.map((rules) => (
              <option key={rules.id} value={rules.id}>
                {rules.label}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      {error !== undefined && <Failure error={error} />}
    </div>
  );
}
