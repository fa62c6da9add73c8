import { words } from '../app/language';
import { notify, showError } from '../app/notices';

/** The only way on plain http, and in some chat apps' browsers. */
function copyByCommand(text: string): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'unseen';
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isCopied = document.execCommand('copy');
  field.remove();
  return isCopied;
}

/** Copies, and tells the player whether that worked. */
export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) {
      showError(words.files.cannotCopy);
      return;
    }
  }
  notify(words.common.copied);
}
