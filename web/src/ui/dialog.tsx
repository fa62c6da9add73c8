import { computed, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../app/history';
import { words } from '../app/language';
import { Notices } from '../app/notices';
import { TapShield } from '../app/tap-shield';
import { IconButton } from './icon';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

const openDialogs = signal<string[]>([]);

export const hasDialog = computed(() => openDialogs.value.length > 0);

/** What must lie over everything. Nothing outside a dialog can be tapped, so the topmost one holds it. */
export function Overlays({ dialog }: { dialog?: string }) {
  if (openDialogs.value.at(-1) !== dialog) return null;
  return (
    <>
      <Notices />
      <TapShield />
    </>
  );
}

/** Open for as long as it is drawn. The browser traps the focus in it and gives the focus back. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value = [...openDialogs.value, titleId];
    const forgetBack = closeOnBack(() => element?.close());
    return () => {
      forgetBack();
      openDialogs.value = openDialogs.value.filter((id) => id !== titleId);
      element?.close();
    };
  }, [titleId]);

  const closeUnlessGone = () => dialog.current?.isConnected && onClose();
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={closeUnlessGone}>
      <header class="spread">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={words.common.close} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
      <Overlays dialog={titleId} />
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  action: string;
  onConfirm: () => void;
}

export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps) {
  const confirm = () => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="actions">
        <button type="button" class="button danger" onClick={confirm}>
          {action}
        </button>
        <button type="button" class="button" onClick={dialog.onClose}>
          {words.common.cancel}
        </button>
      </div>
    </Dialog>
  );
}
