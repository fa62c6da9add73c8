// The rules of a party: those that came in a link, or else the host's answers written as a rule file.
import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { stringify } from 'smol-toml';
import { defineWords } from '../../app/language';
import { unpackRules } from '../../app/links';
import { param } from '../../app/router';
import type { LadderRules, RulesSource } from '../../engine/rules';
import { useAnswer } from '../../engine/use-answer';
import { remembered } from '../../storage/preferences';
import { furtherQuestions, mainQuestions, type Lines, type Question } from './questions';

const words = defineWords({
  needsLadder: [
    'These rules are for a scorecard, not for a Bo Bing table.',
    '这是记分卡游戏的规则，不能用于博饼。',
  ],
});

export interface PrizeChoice {
  name?: string;
  count?: number;
  cost?: number;
  stolen?: boolean;
}

interface HostChoices {
  preset: string;
  /** By question, where the host has answered. */
  answers: Record<string, number>;
  prizes: Record<string, PrizeChoice>;
  rounds?: number;
  currency?: string;
}

/** Throwing on is suggested, since otherwise many a table ends with no champion. */
export const suggestedAnswers = { 'no-champion': 0 };

const stored = remembered('bobing');

export const hostChoices = computed((): HostChoices => {
  const defaults = { preset: 'bobing', answers: suggestedAnswers, prizes: {} };
  try {
    return { ...defaults, ...(JSON.parse(stored.value) as Partial<HostChoices>) };
  } catch {
    return defaults;
  }
});

export function choose(changes: Partial<HostChoices>) {
  stored.value = JSON.stringify({ ...hostChoices.value, ...changes });
}

export function choosePrizes(changes: Record<string, PrizeChoice>) {
  const prizes = { ...hostChoices.value.prizes };
  for (const [id, change] of Object.entries(changes)) prizes[id] = { ...prizes[id], ...change };
  choose({ prizes });
}

export const answerTo = (question: Question, preset: LadderRules) =>
  hostChoices.value.answers[question.id] ?? question.read(preset);

function prizeLines([id, { name, count, cost, stolen }]: [string, PrizeChoice]) {
  const label = name?.trim() ?? '';
  const names = label === '' ? undefined : { en: label, zh: label };
  return { id, count, cost, when_gone: stolen ? 'steal' : undefined, names };
}

function ruleFile(preset: LadderRules): RulesSource {
  const { prizes, rounds, currency } = hostChoices.value;
  const changes = [...mainQuestions, ...furtherQuestions]
    .filter((question) => answerTo(question, preset) !== question.read(preset))
    .map((question): Lines => question.options[answerTo(question, preset)]?.[1] ?? {});
  if (rounds) changes.push({ end: { rounds } });

  const all: Required<Lines> = { remove: [], play: {}, end: {}, rank: {} };
  for (const { remove = [], play, end, rank = {} } of changes) {
    all.remove.push(...remove);
    Object.assign(all.play, play);
    Object.assign(all.end, end);
    for (const [id, keys] of Object.entries(rank)) all.rank[id] = { ...all.rank[id], ...keys };
  }
  const parts = Object.entries({
    ...all,
    currency: currency?.trim() ?? '',
    rank: Object.entries(all.rank).map(([id, keys]) => ({ id, ...keys })),
    prize: Object.entries(prizes).map(prizeLines),
  }).filter(([, part]) => Object.keys(part).length > 0);
  if (parts.length === 0) return hostChoices.value.preset;
  return { toml: stringify({ name: preset.name, extends: preset.id, ...Object.fromEntries(parts) }) };
}

export interface PartyRules {
  source?: RulesSource;
  rules?: LadderRules;
  /** What the questions start from. Absent when the rules came in a link. */
  preset?: LadderRules;
  isCardGame?: boolean;
  error?: unknown;
}

export function usePartyRules(): PartyRules {
  const packed = param('rules');
  const linked = useMemo(() => (packed === undefined ? undefined : unpackRules(packed)), [packed]);
  const presetWork = useAnswer('rules', linked ? undefined : { rules: hostChoices.value.preset });
  const preset = presetWork.latest?.kind === 'ladder' ? presetWork.latest : undefined;
  const source = linked ?? (preset && ruleFile(preset));
  const { latest, error } = useAnswer('rules', source === undefined ? undefined : { rules: source });
  if (latest?.kind === 'card') return { isCardGame: true, error: words.needsLadder };
  return { source, preset, rules: latest, error: error ?? presetWork.error };
}
