import { words } from '../app/language';
import type { RulesSource } from '../engine/protocol';
import { download } from './files';
import { Icon } from './icon';

/** The arguments of `rollwise`. One that is a file is offered for download. */
export type Command = (string | { file: string; text: string })[];

export const rulesArgument = (rules: RulesSource) =>
  typeof rules === 'string' ? rules : { file: 'house-rules.toml', text: rules.toml };

export const playElsewhere = (record: string): Command => ['play', { file: 'game.txt', text: record }];

/** Parts of a command come from links, and must do nothing when it is pasted into a shell. */
const quoted = (word: string) =>
  /^[\p{L}\p{N}_=,.-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export function CommandLine({ command }: { command: Command }) {
  const parts = command.map((part) => quoted(typeof part === 'string' ? part : part.file));
  const files = command.filter((part) => typeof part !== 'string');
  return (
    <>
      <code class="copyable">rollwise{parts.map((part) => [' ', <span>{part}</span>])}</code>
      {files.length > 0 && (
        <div class="actions">
          {files.map(({ file, text }) => (
            <button key={file} type="button" class="button" onClick={() => download(file, text)}>
              <Icon name="download" /> {words.work.download(file)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
