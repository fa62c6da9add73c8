// Which rule file the screen shows, and how it changes.
import { useLayoutEffect } from 'preact/hooks';
import { stringify } from 'smol-toml';
import { words } from '../../app/language';
import { packText } from '../../app/links';
import { param, replaceInLastParams, setParams } from '../../app/router';
import { useAnswer } from '../../engine/use-answer';
import { addOwnRules, changeOwnRules, ownRules, removeOwnRules } from '../../storage/own-rules';
import { useLinkedRules } from '../../ui/rules-picker';

export interface OpenRules {
  /** Absent until the text is in the person's list, where its first change puts it. */
  id?: string;
  text: string;
}

export const openOwn = (id: string | undefined) => setParams({ own: id, rules: undefined });

export const openAsNew = (text: string) => openOwn(addOwnRules(text));

export function changeRules({ id, text }: OpenRules, changed: string) {
  if (id === undefined) {
    openAsNew(changed);
    return;
  }
  replaceInLastParams('rules', packText(text), packText(changed));
  const holder = changeOwnRules(id, changed);
  if (holder !== id) openOwn(holder);
}

export function deleteRules({ id = '', text }: OpenRules) {
  replaceInLastParams('rules', packText(text), undefined);
  removeOwnRules(id);
  openOwn(undefined);
}

/** Those that the address names; or else the person's latest, or the start of a house rule for Yahtzee. */
export function useOpenRules(): OpenRules | undefined {
  const linked = useLinkedRules();
  const list = ownRules.value;
  const named = list.find(({ id }) => id === param('own')) ?? list.at(-1);
  const own =
    linked === undefined
      ? named
      : list.find(({ toml }) => typeof linked === 'object' && toml === linked.toml);
  const shipped = useAnswer('shipped', {}).latest?.rules;
  const id = own?.id;
  useLayoutEffect(() => {
    if (id !== undefined) openOwn(id);
  }, [id, linked]);

  if (own) return { id, text: own.toml };
  if (typeof linked === 'object') return { text: linked.toml };
  const start = linked ?? 'yahtzee';
  const title = shipped?.find((rules) => rules.id === start)?.title ?? start;
  return shipped && { text: stringify({ name: words.houseRules.ourGame(title), extends: start }) };
}
