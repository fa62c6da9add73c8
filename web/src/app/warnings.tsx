// What the player must know on any screen: the state of storage, of the engine and of updates.
import { signal } from '@preact/signals';
import { engineModule } from '../engine/binary';
import { storageUnreadable, trouble, unsavedGames, type Trouble } from '../storage/games';
import { exportGames } from '../storage/transfer';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { common } from '../ui/words';
import { defineWords } from './language';
import { messageOf } from './notices';
import { updateIsReady } from './offline';

const words = defineWords({
  notSaved: ['This was not saved', '未能保存'],
  full: ['The browser’s storage is full.', '浏览器的存储空间已满。'],
  blocked: ['The browser is blocking storage.', '浏览器禁止了存储。'],
  offer: [
    'Download the game to keep it, this move included. You can import it later, or open it on the command line.',
    '请下载对局以免丢失（包含这一步）。之后可以重新导入，或用命令行打开。',
  ],
  goOn: ['Play on without saving', '不保存，继续玩'],
  unsaved: ['Not saved: closing this page loses the game.', '尚未保存：关闭此页面会丢失对局。'],
  unreadable: [
    'The browser is blocking storage, so past games cannot be read and new ones cannot be saved.',
    '浏览器禁止了存储，无法读取以往的对局，也无法保存新的对局。',
  ],
  noEngine: [
    'The engine did not load. It needs the network on the first visit, and Chrome 111, Firefox 121 or Safari 16.4, or newer.',
    '引擎未能加载。首次访问需要联网，并需要 Chrome 111、Firefox 121、Safari 16.4 或更新的浏览器。',
  ],
  update: ['A new version is ready.', '新版本已就绪。'],
  reload: ['Reload', '重新加载'],
});

const engineFailure = signal<string>();
engineModule.catch((error: unknown) => (engineFailure.value = messageOf(error)));

function TroubleDialog({ game, full, decide }: Trouble) {
  return (
    <Dialog title={words.notSaved} onClose={() => decide('drop')}>
      <p>
        <strong>{full ? words.full : words.blocked}</strong> {words.offer}
      </p>
      <button type="button" class="button primary" onClick={() => exportGames([game])}>
        <Icon name="download" /> {common.download}
      </button>
      <button type="button" class="button" onClick={() => decide('retry')}>
        {common.retry}
      </button>
      <button type="button" class="button" onClick={() => decide('go-on')}>
        {words.goOn}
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
  const reload = { action: words.reload, onAction: () => location.reload() };
  const unsaved = unsavedGames.value;
  return (
    <>
      {engineFailure.value && (
        <Banner failed text={`${words.noEngine} (${engineFailure.value})`} {...reload} />
      )}
      {unsaved.length > 0 && (
        <Banner failed text={words.unsaved} action={common.download} onAction={() => exportGames(unsaved)} />
      )}
      {unsaved.length === 0 && storageUnreadable.value && <Banner failed text={words.unreadable} />}
      {updateIsReady.value && <Banner text={words.update} {...reload} />}
      {trouble.value && <TroubleDialog {...trouble.value} />}
    </>
  );
}
