import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icon';
import { common } from './words';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. The browser traps the focus in it and gives the focus back. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  const closeUnlessGone = () => dialog.current?.isConnected && onClose();
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={closeUnlessGone}>
      <header class="spread">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={common.close} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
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
          {common.cancel}
        </button>
      </div>
    </Dialog>
  );
}
