import { useMemo, useState } from 'preact/hooks';
import { dayOf, listed } from '../../app/format';
import { words } from '../../app/language';
import { unpackRecord } from '../../app/links';
import { attempt, clearNotice, notify } from '../../app/notices';
import { href, param, setParams } from '../../app/router';
import { isTable } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import type { StoredGame } from '../../storage/database';
import { games } from '../../storage/games';
import { partyStarted, partyTables, setInParty, startParty } from '../../storage/party';
import { pathOf } from '../../storage/snapshot';
import { partedGames, receiveGames, replaceGame } from '../../storage/arrivals';
import { Awaited, Failure } from '../../ui/awaited';
import { Confirm } from '../../ui/dialog';
import { Check } from '../../ui/fields';
import { FileButton, takesFiles } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Panel } from '../../ui/layout';
import { useImport } from '../../ui/use-import';
import { PartedGames } from '../games/parted-games';
import { Final, isFinal } from './final';
import { usePartyRules } from './host-rules';
import { PartyPage, tableName } from './party-page';
import { Totals } from './totals';
import { TypedChampion, typedChampion } from './typed-champion';

function ArrivedTable({ packed }: { packed: string }) {
  const record = useMemo(() => unpackRecord(packed), [packed]);
  const opened = useAnswer('open', { record });
  const view = opened.value;
  if (!view) return <Awaited work={opened}>{() => null}</Awaited>;
  if (!isTable(view)) return <Failure error={words.host.needsLadder} />;

  const { table, players, throws } = view.state;
  const name = table ?? listed(players.map((player) => player.name));
  const add = async () => {
    const before = partyTables();
    const [{ id, is } = {}] = await receiveGames([[view]]);
    if (id === undefined) return;
    setInParty([id], true);
    setParams({ table: undefined });
    // An earlier record may be an old link, or lack a throw that the captain has taken back. Only the host knows.
    if (is === 'earlier') {
      notify(words.event.laterHere(name), [
        { label: words.event.useSent, run: () => attempt(replaceGame(id, view).then(clearNotice)) },
      ]);
    } else if (before.includes(id) && is !== 'parted') notify(words.event.countedOnce(name));
  };
  return (
    <p class="callout spread">
      {words.event.arrived(name, throws)}
      <button type="button" class="button primary" onClick={() => attempt(add())}>
        {words.event.add}
      </button>
    </p>
  );
}

function TableRow({ game }: { game: StoredGame }) {
  const { settles, champion = '' } = game.summary;
  const name = settles ? words.event.settled(tableName(game), champion) : tableName(game);
  return (
    <div class="spread party-table">
      <Check
        label={`${name} · ${dayOf(game.created)}`}
        checked={partyTables().includes(game.id)}
        onChange={(checked) => setInParty([game.id], checked)}
      />
      <a href={href(pathOf(game))}>
        <span class="unseen">{name}</span> {words.event.open}
      </a>
    </div>
  );
}

export function EventScreen() {
  const party = usePartyRules();
  const { source, rules } = party;
  const [typed, setTyped] = typedChampion(String(partyStarted.value));
  const [isRestarting, setRestarting] = useState(false);
  const include = (ids: string[]) => setInParty(ids, true);
  const imports = useImport(include);
  const arrived = param('table');

  const copies = (games.value ?? []).filter((game) => game.summary.kind === 'ladder' && !isFinal(game));
  const rivals = partedGames(copies).flatMap(([, ...others]) => others);
  const known = copies.filter((game) => !rivals.includes(game));
  const inParty = partyTables();
  // Of a table that has parted, the engine counts one copy.
  const chosen = [
    ...known.filter(({ id }) => inParty.includes(id)).reverse(),
    ...rivals.filter(({ partedFrom = '' }) => inParty.includes(partedFrom)),
  ];
  const earlier = known.filter(({ id, updated }) => updated < partyStarted.value && !inParty.includes(id));
  const present = known.filter((game) => !earlier.includes(game));
  const rowsOf = (list: StoredGame[]) => list.map((game) => <TableRow key={game.id} game={game} />);
  const tables = chosen.map((game) => ({ name: tableName(game), text: game.record }));
  const event = useAnswer(
    'event',
    tables.length > 0 && source !== undefined ? { tables, rules: source } : undefined,
  );
  const seated = event.latest?.tables ?? [];
  const typeChampion = () =>
    setTyped({
      settles: seated.find(({ champion }) => !champion)?.name ?? '',
      table: '',
      name: '',
      dice: '',
    });

  return (
    <PartyPage lead={words.event.lead} party={party}>
      {arrived !== undefined && <ArrivedTable packed={arrived} />}
      <PartedGames games={copies} />
      <div class="columns" {...takesFiles(imports.take)}>
        <Panel title={words.event.tables}>
          {present.length === 0 && <p class="quiet">{words.event.noTables}</p>}
          <div>{rowsOf(present)}</div>
          {imports.report}
          <div class="actions">
            <FileButton multiple label={words.event.importRecords} onFiles={imports.take} />
            <button type="button" class="button" onClick={typeChampion}>
              <Icon name="pen" /> {words.event.typeChampion}
            </button>
            {chosen.length > 0 && (
              <button type="button" class="button" onClick={() => setRestarting(true)}>
                {words.event.newParty}
              </button>
            )}
          </div>
          {earlier.length > 0 && (
            <details>
              <summary>{words.event.earlier}</summary>
              {rowsOf(earlier)}
            </details>
          )}
        </Panel>
        <div class="stack">
          <Awaited work={event}>
            {(report) => (
              <>
                <Final report={report} />
                <Totals report={report} />
              </>
            )}
          </Awaited>
        </div>
      </div>
      {isRestarting && (
        <Confirm
          title={words.event.newParty}
          action={words.event.newParty}
          onConfirm={startParty}
          onClose={() => setRestarting(false)}
        >
          {words.event.newPartyEffect}
        </Confirm>
      )}
      {typed && source && rules && (
        <TypedChampion
          form={typed}
          tables={seated.map(({ name }) => name)}
          onChange={setTyped}
          source={source}
          rules={rules}
          onAdded={include}
          onClose={() => setTyped()}
        />
      )}
    </PartyPage>
  );
}
