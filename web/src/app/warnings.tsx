// What the player must know on any screen: the state of storage, of the engine and of updates.
import { signal } from '@preact/signals';
import { engineModule } from '../engine/binary';
import { storageUnreadable, trouble, unsavedGames, type Trouble } from '../storage/games';
import { exportGames } from '../storage/transfer';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { words } from './language';
import { messageOf } from './notices';
import { updateIsReady } from './offline';

const engineFailure = signal<string>();
engineModule.catch((error: unknown) => (engineFailure.value = messageOf(error)));

function TroubleDialog({ game, full, decide }: Trouble) {
  return (
    <Dialog title={words.warnings.notSaved} onClose={() => decide('drop')}>
      <p>
        <strong>{full ? words.warnings.full : words.warnings.blocked}</strong> {words.warnings.offer}
      </p>
      <button type="button" class="button primary" onClick={() => exportGames([game])}>
        <Icon name="download" /> {words.common.download}
      </button>
      <button type="button" class="button" onClick={() => decide('retry')}>
        {words.common.retry}
      </button>
      <button type="button" class="button" onClick={() => decide('go-on')}>
        {words.warnings.goOn}
      </button>
    </Dialog>
  );
}

function Banner(props: { text: string; action?: string; onAction?: () => void; failed?: boolean }) {
  return (
    <p class={props.failed ? 'callout failed' : 'callout'} role={props.failed ? 'alert' : 'status'}>
      {props.text}{' '}
      {props.action && (
        <button type="button" class="link" onClick={props.onAction}>
          {props.action}
        </button>
      )}
    </p>
  );
}

export function Warnings() {
  const reload = { action: words.warnings.reload, onAction: () => location.reload() };
  const unsaved = unsavedGames.value;
  return (
    <>
      {engineFailure.value && (
        <Banner failed text={`${words.warnings.noEngine} (${engineFailure.value})`} {...reload} />
      )}
      {unsaved.length > 0 && (
        <Banner
          failed
          text={words.warnings.unsaved}
          action={words.common.download}
          onAction={() => exportGames(unsaved)}
        />
      )}
      {unsaved.length === 0 && storageUnreadable.value && <Banner failed text={words.warnings.unreadable} />}
      {updateIsReady.value && <Banner text={words.warnings.update} {...reload} />}
      {trouble.value && <TroubleDialog {...trouble.value} />}
    </>
  );
}
