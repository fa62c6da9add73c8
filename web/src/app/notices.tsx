import { signal } from '@preact/signals';
import { Cancelled } from '../engine/lane';
import { IconButton } from '../ui/icon';
import { common } from '../ui/words';

interface Notice {
  text: string;
  isError: boolean;
}

const notice = signal<Notice>();

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const clearNotice = () => (notice.value = undefined);

/** Good news goes away by itself. */
export function notify(text: string) {
  const shown = { text, isError: false };
  notice.value = shown;
  setTimeout(() => notice.value === shown && clearNotice(), 4000);
}

export function showError(error: unknown) {
  if (!(error instanceof Cancelled)) notice.value = { text: messageOf(error), isError: true };
}

/** For an event handler: runs the action, and tells the player if it fails. */
export const attempt = (action: Promise<unknown>) => void action.catch(showError);

export function Notices() {
  return (
    <div class="notices" role="status">
      {notice.value && (
        <div class={notice.value.isError ? 'toast failed' : 'toast'}>
          <span>{notice.value.text}</span>
          <IconButton icon="close" label={common.close} onClick={clearNotice} />
        </div>
      )}
    </div>
  );
}
