import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { EngineError } from 'rollwise';
import { words } from '../app/language';
import { messageOf } from '../app/notices';
import { cancelLongWork } from '../engine/client';
import { Cancelled } from '../engine/worker-queue';
import type { Work } from '../engine/use-answer';
import { CommandLine, type Command } from './command-line';

export function Failure({ error, onShowLine }: { error: unknown; onShowLine?: () => void }) {
  return (
    <p class="callout failed" role="alert">
      <span>{messageOf(error)}</span>{' '}
      {onShowLine && (
        <button type="button" class="link" onClick={onShowLine}>
          {words.work.showLine}
        </button>
      )}
    </p>
  );
}

/** Why what the player has just asked for was not done. It comes into view. */
export function Refusal({ error }: { error: unknown }) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    place.current?.scrollIntoView({ block: 'nearest' });
  }, [error]);
  return error === undefined ? null : (
    <div ref={place}>
      <Failure error={error} />
    </div>
  );
}

/** Appears late, so that a quick answer shows none of it, and floats in view while its place is off the screen. */
export function Progress({ done }: { done: number | undefined }) {
  const place = useRef<HTMLDivElement>(null);
  const [isAfloat, setAfloat] = useState(false);
  useEffect(() => {
    const aboveTabs = {
      threshold: 0.9,
      rootMargin: place.current?.closest('.at-table, dialog') ? '0px' : '0px 0px -56px',
    };
    const observer = new IntersectionObserver(
      (seen) => setAfloat((seen.at(-1)?.intersectionRatio ?? 1) < 0.9),
      aboveTabs,
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={place} class="working">
      <div class={isAfloat ? 'afloat' : undefined}>
        <span>{words.work.working}</span>
        <progress aria-label={words.work.working} {...(done !== undefined && { value: done })} />
        <button type="button" class="button" onClick={cancelLongWork}>
          {words.common.cancel}
        </button>
      </div>
    </div>
  );
}

const isTooLarge = (error: unknown) =>
  error instanceof EngineError && ['job.too-large', 'job.no-memory'].includes(error.fault.code);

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
        {words.work.cancelled}{' '}
        <button type="button" class="link" onClick={retry}>
          {words.common.retry}
        </button>
      </p>
    );
  }
  if (!isTooLarge(error) || !command) return <Failure error={error} />;
  return (
    <div class="callout stack" role="alert">
      <p>
        <strong>{words.work.tooLarge}</strong> ({messageOf(error)})
      </p>
      <p>{words.work.onComputer}</p>
      <CommandLine command={command} />
    </div>
  );
}

interface AwaitedProps<Value> {
  work: Work<Value>;
  command?: Command;
  /** The answer before stays in view while the next is worked out, so that what was done with it is not lost. */
  keepsLatest?: boolean;
  children: (value: Value) => ComponentChildren;
}

/** The answer when it is there; until then progress, or what went wrong. */
export function Awaited<Value>({ work, command, keepsLatest, children }: AwaitedProps<Value>) {
  const value = keepsLatest ? work.latest : work.value;
  if (value !== undefined) return <>{children(value)}</>;
  if (work.working) return <Progress done={work.progress} />;
  return work.error === undefined ? null : (
    <Setback error={work.error} retry={work.retry} command={command} />
  );
}
