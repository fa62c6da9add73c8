import type { ComponentChildren } from 'preact';
import { defineWords } from '../app/language';
import { messageOf } from '../app/notices';
import { cancelLongWork } from '../engine/client';
import { Cancelled, EngineError } from '../engine/lane';
import type { Work } from '../engine/use-answer';
import { CommandLine, type Command } from './command-line';
import { common } from './words';

const words = defineWords({
  working: ['Working it out exactly…', '正在精确计算…'],
  cancelled: ['Cancelled.', '已取消。'],
  tooLarge: ['This job is too large for a browser.', '这项计算对浏览器来说太大了。'],
  onComputer: ['On a computer with Rollwise, run:', '请在装有 Rollwise 的电脑上运行：'],
  showLine: ['Show the line', '定位到该行'],
});

/** The engine's messages are in English, whatever the page's language. */
export function Failure({ error, onShowLine }: { error: unknown; onShowLine?: () => void }) {
  return (
    <p class="callout failed" role="alert">
      <span lang={error instanceof EngineError ? 'en' : undefined}>{messageOf(error)}</span>{' '}
      {onShowLine && (
        <button type="button" class="link" onClick={onShowLine}>
          {words.showLine}
        </button>
      )}
    </p>
  );
}

/** Fades in late, so that a quick answer shows none of it. */
export function Progress({ done }: { done: number | undefined }) {
  return (
    <div class="working">
      <span>{words.working}</span>
      <progress aria-label={words.working} {...(done !== undefined && { value: done })} />
      <button type="button" class="button" onClick={cancelLongWork}>
        {common.cancel}
      </button>
    </div>
  );
}

export const isTooLarge = (error: unknown) => error instanceof EngineError && error.fault.too_large;

interface SetbackProps {
  error: unknown;
  retry: () => void;
  /** Does the same job on a computer. */
  command?: Command;
}

/** Why there is no answer, and what to do about it. */
export function Setback({ error, retry, command }: SetbackProps) {
  if (error instanceof Cancelled) {
    return (
      <p class="callout" role="status">
        {words.cancelled}{' '}
        <button type="button" class="link" onClick={retry}>
          {common.retry}
        </button>
      </p>
    );
  }
  if (!isTooLarge(error) || !command) return <Failure error={error} />;
  return (
    <div class="callout stack" role="alert">
      <p>
        <strong>{words.tooLarge}</strong> {words.onComputer}
      </p>
      <CommandLine command={command} />
    </div>
  );
}

interface AwaitedProps<Value> {
  work: Work<Value>;
  command?: Command;
  children: (value: Value) => ComponentChildren;
}

/** The answer when it is there; until then progress, or what went wrong. */
export function Awaited<Value>({ work, command, children }: AwaitedProps<Value>) {
  if (work.value !== undefined) return <>{children(work.value)}</>;
  if (work.working) return <Progress done={work.progress} />;
  return work.error === undefined ? null : (
    <Setback error={work.error} retry={work.retry} command={command} />
  );
}
