import { useState } from 'preact/hooks';
import example from '../../../../examples/game.txt?raw';
import { words } from '../../app/language';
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
import { EvictionNote } from './eviction-note';
import { GameList } from './game-list';
import { Trends } from './trends';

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
      <IconButton icon="download" label={words.common.download} onClick={() => exportGames([game])} />
      <IconButton icon="trash" label={words.games.delete} onClick={() => setDoomed(game)} />
    </>
  );
  return (
    <Panel>
      <GameList games={all.slice(0, shown)} toolsFor={toolsFor} />
      {all.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + pageSize)}>
          {words.games.more}
        </button>
      )}
      {doomed && (
        <Confirm
          title={words.games.delete}
          action={words.games.delete}
          onConfirm={() => attempt(deleteGame(doomed.id))}
          onClose={() => setDoomed(undefined)}
        >
          {words.games.deleteEffect}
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
      <Page title={words.games.title} lead={words.games.lead}>
        <div class="actions">
          <FileButton multiple label={words.games.import} onFiles={imports.take} />
          <button type="button" class="button" disabled={!all?.length} onClick={() => exportGames(all ?? [])}>
            <Icon name="download" /> {words.games.exportAll}
          </button>
        </div>
        {imports.report}
        {all?.length === 0 && (
          <Panel>
            <p>{words.games.none}</p>
            <div class="actions">
              <button type="button" class="button primary" onClick={() => attempt(reviewExample())}>
                {words.games.example}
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
