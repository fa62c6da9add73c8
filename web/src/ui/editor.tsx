import type { ComponentChildren } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import { EngineError } from 'rollwise';
import { words } from '../app/language';
import { attempt } from '../app/notices';
import { decodeFile } from '../engine/client';
import { Failure } from './awaited';
import { takesFiles } from './files';

interface EditorProps {
  label: string;
  text: string;
  rows: number;
  placeholder?: string;
  /** If it names a line, that line is marked. */
  error?: unknown;
  /** `file` is given when the text came from one. */
  onChange: (text: string, file?: string) => void;
  /** Under the text. */
  children?: ComponentChildren;
}

const numbersFrom = (first: number, count: number) =>
  Array.from({ length: Math.max(0, count) }, (_, index) => `${first + index}\n`).join('');

function LineNumbers({ count, marked }: { count: number; marked: number }) {
  if (marked === 0) return <>{numbersFrom(1, count)}</>;
  return (
    <>
      {numbersFrom(1, marked - 1)}
      <mark>{marked}</mark>
      {numbersFrom(marked + 1, count - marked)}
    </>
  );
}

/** Laying out more than this in a text area would freeze the page. */
const longestShown = 100_000;

function LongText({
  lines,
  faultyLine,
  onClear,
}: {
  lines: string[];
  faultyLine: number;
  onClear: () => void;
}) {
  return (
    <div class="callout passed stack">
      <p>
        {words.editor.tooLong(lines.length - Number(lines.at(-1) === ''))}{' '}
        <button type="button" class="link" onClick={onClear}>
          {words.common.clear}
        </button>
      </p>
      {faultyLine > 0 && (
        <pre class="sample">{`${faultyLine}: ${lines[faultyLine - 1]?.slice(0, 200) ?? ''}`}</pre>
      )}
    </div>
  );
}

/** A handler of chosen or dropped files, which passes on the first one's text and name. */
export const readInto =
  (take: (text: string, file: string) => void) =>
  ([file]: File[]) => {
    if (file) attempt(decodeFile(file).then((text) => take(text, file.name)));
  };

/** Plain text with line numbers, which can be typed, pasted or dropped. */
export function Editor({ label, text, rows, placeholder, error, onChange, children }: EditorProps) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLPreElement>(null);
  const lines = useMemo(() => text.split('\n'), [text]);
  const faultyLine = error instanceof EngineError ? Math.min(error.fault.line, lines.length) : 0;
  const isShown = text.length <= longestShown;

  const pasteIfLong = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= longestShown || !area.current) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = area.current;
    onChange(text.slice(0, selectionStart) + pasted + text.slice(selectionEnd));
  };
  const selectFaultyLine = () => {
    const start = lines.slice(0, faultyLine - 1).reduce((length, line) => length + line.length + 1, 0);
    area.current?.setSelectionRange(start, start + (lines[faultyLine - 1]?.length ?? 0));
    area.current?.focus();
    area.current?.scrollTo({ top: (area.current.scrollHeight * (faultyLine - 3)) / lines.length });
  };

  return (
    <div class="field editor-field" {...takesFiles(readInto(onChange))}>
      <label for={id}>{label}</label>
      {isShown ? (
        <div class="editor">
          <pre ref={gutter} aria-hidden="true">
            <LineNumbers count={lines.length} marked={faultyLine} />
          </pre>
          <textarea
            ref={area}
            id={id}
            rows={rows}
            value={text}
            placeholder={placeholder}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={error !== undefined}
            onInput={(event) => onChange(event.currentTarget.value)}
            onPaste={pasteIfLong}
            onScroll={(event) => gutter.current?.scrollTo({ top: event.currentTarget.scrollTop })}
          />
        </div>
      ) : (
        <LongText lines={lines} faultyLine={faultyLine} onClear={() => onChange('')} />
      )}
      {error !== undefined && (
        <Failure error={error} onShowLine={isShown && faultyLine > 0 ? selectFaultyLine : undefined} />
      )}
      {children}
    </div>
  );
}
