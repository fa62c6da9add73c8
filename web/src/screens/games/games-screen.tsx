import { useState } from 'preact/hooks';
import example from '../../../../examples/game.txt?raw';
import { defineWords } from '../../app/language';
import { attempt } from '../../app/notices';
import { go } from '../../app/router';
import { ask } from '../../engine/client';
import type { StoredGame } from '../../storage/database';
import { deleteGame, games } from '../../storage/games';
import { adoptGame, exportGames } from '../../storage/transfer';
import { Confirm } from '../../ui/dialog';
import { FileButton, takesFiles } from '../../ui/files';
import { Icon, IconButton } from '../../ui/icon';
import { Page, Panel } from '../../ui/layout';
import { useImport } from '../../ui/use-import';
import { common } from '../../ui/words';
import { EvictionNote } from './eviction-note';
import { GameList } from './game-list';
import { Trends } from './trends';

const words = defineWords({
  title: ['Your games', '对局记录'],
  lead: [
    'Kept in this browser, as the same files that the command line uses.',
    '保存在此浏览器中，文件格式与命令行相同。',
  ],
  import: ['Import', '导入'],
  exportAll: ['Export all', '全部导出'],
  none: [
    'No games yet. Play one, or drop records here, and see how much was luck.',
    '还没有对局。玩一局，或把记录文件拖到这里，看看有几分靠运气。',
  ],
  example: ['Review an example game', '看一局示例复盘'],
  delete: ['Delete the game', '删除对局'],
  deleteEffect: ['It will be gone from this browser for good.', '此对局将从浏览器中永久删除。'],
  more: ['Show more', '显示更多'],
});

const pageSize = 30;

async function reviewExample() {
  const id = await adoptGame(await ask('open', { record: example }));
  if (id !== undefined) go(`review/${id}`);
}

function Kept({ all }: { all: StoredGame[] }) {
  const [shown, setShown] = useState(pageSize);
  const [doomed, setDoomed] = useState<StoredGame>();
  const toolsFor = (game: StoredGame) => (
    <>
      <IconButton icon="download" label={common.download} onClick={() => exportGames([game])} />
      <IconButton icon="trash" label={words.delete} onClick={() => setDoomed(game)} />
    </>
  );
  return (
    <Panel>
      <GameList games={all.slice(0, shown)} toolsFor={toolsFor} />
      {all.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + pageSize)}>
          {words.more}
        </button>
      )}
      {doomed && (
        <Confirm
          title={words.delete}
          action={words.delete}
          onConfirm={() => attempt(deleteGame(doomed.id))}
          onClose={() => setDoomed(undefined)}
        >
          {words.deleteEffect}
        </Confirm>
      )}
    </Panel>
  );
}

export function GamesScreen() {
  const all = games.value;
  const imports = useImport();
  return (
    <div class="stack" {...takesFiles(imports.take)}>
      <Page title={words.title} lead={words.lead}>
        <div class="actions">
          <FileButton multiple label={words.import} onFiles={imports.take} />
          <button type="button" class="button" disabled={!all?.length} onClick={() => exportGames(all ?? [])}>
            <Icon name="download" /> {words.exportAll}
          </button>
        </div>
        {imports.report}
        {all?.length === 0 && (
          <Panel>
            <p>{words.none}</p>
            <div class="actions">
              <button type="button" class="button primary" onClick={() => attempt(reviewExample())}>
                {words.example}
              </button>
            </div>
          </Panel>
        )}
        {all && all.length > 0 && (
          <div class="columns">
            <Kept all={all} />
            <Trends games={all} />
          </div>
        )}
        <EvictionNote />
      </Page>
    </div>
  );
}
