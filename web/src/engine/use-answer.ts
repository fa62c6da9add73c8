import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from '../app/language';
import { learnedGames } from './binary';
import { ask } from './client';
import type { Answer, Operation, Request, RulesSource } from './protocol';

export interface Work<Value> {
  /** The answer to the present request. */
  value?: Value;
  /** The same, or while working the answer before it, so that a screen need not blink. */
  latest?: Value;
  error?: unknown;
  working: boolean;
  progress?: number;
  retry: () => void;
}

interface Outcome<Value> {
  key: string;
  value?: Value;
  error?: unknown;
}

/** Asks the engine whenever the request or the language changes. With no request there is no work. */
export function useAnswer<Op extends Operation>(op: Op, request: Request<Op> | undefined): Work<Answer<Op>> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Answer<Op>>>();
  const [progress, setProgress] = useState<{ key: string; done: number }>();
  const key = request && JSON.stringify({ request, attempt, language: language.value });

  useLayoutEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const settle = (result: Omit<Outcome<Answer<Op>>, 'key'>) => {
      if (!controller.signal.aborted) setOutcome({ key, ...result });
    };
    ask(op, (JSON.parse(key) as { request: Request<Op> }).request, {
      signal: controller.signal,
      onProgress: (done) => setProgress({ key, done }),
    }).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => controller.abort();
  }, [op, key]);

  const current = outcome?.key === key ? outcome : undefined;
  return {
    value: current?.value,
    latest: key === undefined ? undefined : outcome?.value,
    error: current?.error,
    working: key !== undefined && !current,
    progress: progress?.key === key ? progress?.done : undefined,
    retry: () => setAttempt(attempt + 1),
  };
}

/** Advice comes first, and its reasons after it, since the first reason of a game needs a table of its own. */
export function useAdvice<Op extends 'advise' | 'hint'>(op: Op, request: Request<Op> | undefined) {
  const plain = useAnswer(op, request);
  const explained = useAnswer(
    op,
    request && plain.value ? Object.assign({ reasons: true }, request) : undefined,
  );
  return explained.value ? explained : plain;
}

/** Has the engine fetch and keep what it has learned of a chosen game, so that the game then works offline. */
export function useWeights(rules: RulesSource) {
  useAnswer('estimate', typeof rules === 'string' && learnedGames.includes(rules) ? { rules } : undefined);
}
