import { signal, type Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { EngineError } from 'rollwise';
import { words } from '../../app/language';
import type { Fault } from '../../engine/protocol';
import { draft } from '../../storage/preferences';
import { Editor, readInto } from '../../ui/editor';
import { FileButton } from '../../ui/files';

export type Role = 'rolls' | 'answers';

interface Input {
  text: string;
  file: string;
}

/** The browser gives a site a few megabytes of such storage, and the person's own rules need some. */
const longestKept = 700_000;

const longestLine = 60;

function keptInput(role: Role): Signal<Input> {
  const empty = { text: '', file: `${role}.txt` };
  const kept = draft(`best-${role}`, empty);
  const input = signal(kept.peek());
  input.subscribe((now) => (kept.value = now.text.length > longestKept ? empty : now));
  return input;
}

export const inputs = { rolls: keptInput('rolls'), answers: keptInput('answers') };

/** The engine knows each text by its role, since two files may have one name. */
export const roleAtFault = (error: unknown) =>
  (['rolls', 'answers'] as const).find((role) => error instanceof EngineError && error.fault.file === role);

export const withFileName = (fault: Fault) =>
  new EngineError({ ...fault, file: inputs[fault.file === 'answers' ? 'answers' : 'rolls'].value.file });

interface Props {
  role: Role;
  label: string;
  placeholder: string;
  error: unknown;
  /** `isWhole` says that the text came in one piece, and is not being typed. */
  onChange: (isWhole: boolean) => void;
  children?: ComponentChildren;
}

export function InputEditor({ role, error, onChange, children, ...editor }: Props) {
  const input = inputs[role];
  const { text } = input.value;
  const take = (changed: string, file?: string) => {
    input.value = { text: changed, file: file ?? (changed === '' ? `${role}.txt` : input.value.file) };
    onChange(file !== undefined || changed.length > text.length + longestLine);
  };
  const ownError =
    error instanceof EngineError && roleAtFault(error) === role ? withFileName(error.fault) : undefined;
  return (
    <Editor {...editor} rows={role === 'rolls' ? 7 : 3} text={text} error={ownError} onChange={take}>
      {text.length > longestKept && <p class="quiet">{words.best.notKept}</p>}
      <div class="actions">
        <FileButton label={words.common.openFile} onFiles={readInto(take)} />
        {children}
      </div>
    </Editor>
  );
}
