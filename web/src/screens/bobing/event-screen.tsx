import { computed } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { dayOf, isoDay, listed, nameOf, priced } from '../../app/format';
import { defineWords } from '../../app/language';
import { unpackText } from '../../app/links';
import { attempt } from '../../app/notices';
import { param, setParams } from '../../app/router';
import type { EventReport } from '../../engine/party';
import { isTable } from '../../engine/protocol';
import type { StoredGame } from '../../storage/database';
import { games } from '../../storage/games';
import { remembered } from '../../storage/preferences';
import { startGame } from '../../storage/snapshot';
import { adoptGame } from '../../storage/transfer';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { DiceText } from '../../ui/dice';
import { Check } from '../../ui/fields';
import { download, FileButton, takesFiles } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Panel, Table } from '../../ui/layout';
import { useImport } from '../../ui/use-import';
import { common } from '../../ui/words';
import { usePartyRules } from './host-rules';
import { PartyPage } from './party-page';
import { words as tableWords } from './table-words';
import { TypedChampion } from './typed-champion';

const words = defineWords({
  lead: [
    'Gather every table’s champion, add up the prizes, and play for champion of champions.',
    '汇总各桌的状元和奖品，再博出王中王。',
  ],
  tables: ['Tables', '各桌'],
  noTables: [
    'No tables yet. Each can send its record as a link, a QR code or a file from its ledger.',
    '还没有收到各桌的记录。各桌可在“得奖账目”中用链接、二维码或文件发来。',
  ],
  importRecords: ['Import records', '导入记录'],
  typeChampion: ['Type in a champion', '手动录入状元'],
  arrived: [
    (name: string) => `A table has sent its record: ${name}`,
    (name: string) => `收到一桌的记录：${name}`,
  ],
  add: ['Add this table', '加入这一桌'],
  field: ['The final', '王中王决赛'],
  stillPlaying: ['still playing', '未结束'],
  needsTwo: ['The final needs two champions or more.', '至少需要两位状元才能决赛。'],
  startFinal: ['Play the final', '开始决赛'],
  onScreen: ['Throw on screen', '屏幕掷骰'],
  totals: ['All prizes', '奖品汇总'],
  prize: ['Prize', '奖品'],
  won: ['Won', '已博出'],
  byHand: ['By hand', '手工发放'],
  left: ['Left', '剩余'],
});

const chosenText = remembered('event-tables');
const chosenIds = computed(() => new Set(chosenText.value.split(' ')));

function setChosen(ids: string[], isChosen: boolean) {
  const others = [...chosenIds.value].filter((id) => id !== '' && !ids.includes(id));
  chosenText.value = [...others, ...(isChosen ? ids : [])].join(' ');
}

const tableName = ({ summary }: StoredGame) => summary.table ?? listed(summary.players.slice(0, 3));

function ArrivedTable({ packed }: { packed: string }) {
  const record = useMemo(() => unpackText(packed), [packed]);
  const opened = useAnswer('open', { record });
  const add = (id: string | undefined) => {
    if (id === undefined) return;
    setChosen([id], true);
    setParams({ table: undefined });
  };
  return (
    <Awaited work={opened}>
      {(view) =>
        isTable(view) && (
          <p class="callout spread">
            {words.arrived(view.state.table ?? listed(view.state.players.map(({ name }) => name)))}
            <button type="button" class="button primary" onClick={() => attempt(adoptGame(view).then(add))}>
              {words.add}
            </button>
          </p>
        )
      }
    </Awaited>
  );
}

function Final({ field }: { field: EventReport['final'] }) {
  const [screenDice, setScreenDice] = useState(false);
  const players = field.map(({ name }) => name);
  const start = () => attempt(startGame({ rules: 'bobing-final', players, bots: [], screenDice }));
  return (
    <Panel title={words.field}>
      <ol class="rows chinese-dice">
        {field.map(({ name, table, roll, provisional }) => (
          <li key={name} class="spread">
            <span>
              <strong>{name}</strong> <span class="quiet">{table}</span>{' '}
              {provisional && <span class="badge open">{words.stillPlaying}</span>}
            </span>
            <DiceText dice={roll} />
          </li>
        ))}
      </ol>
      {field.length < 2 ? (
        <p class="quiet">{words.needsTwo}</p>
      ) : (
        <>
          <Check label={words.onScreen} checked={screenDice} onChange={setScreenDice} />
          <button type="button" class="button primary large" onClick={start}>
            {words.startFinal}
          </button>
        </>
      )}
    </Panel>
  );
}

function Totals({ report: { prizes, won_cost: cost, currency, csv } }: { report: EventReport }) {
  const ifCosts = (cell: string) => (cost === undefined ? [] : [cell]);
  return (
    <Panel title={words.totals}>
      <Table
        label={words.totals}
        head={[words.prize, words.won, words.byHand, words.left, ...ifCosts(tableWords.cost)]}
        rows={prizes.map((prize) => [
          nameOf(prize),
          prize.won,
          prize.by_hand,
          prize.left,
          ...ifCosts(priced(prize.won_cost ?? 0, currency)),
        ])}
        foot={cost === undefined ? undefined : [[common.total, '', '', '', priced(cost, currency)]]}
      />
      <button
        type="button"
        class="button"
        onClick={() => download(`bobing-${isoDay()}.csv`, csv, 'text/csv')}
      >
        <Icon name="download" /> {tableWords.csv}
      </button>
    </Panel>
  );
}

export function EventScreen() {
  const { source, rules, error } = usePartyRules();
  const [isTyping, setTyping] = useState(false);
  const include = (ids: string[]) => setChosen(ids, true);
  const imports = useImport(include);
  const arrived = param('table');

  const known = (games.value ?? []).filter(({ summary }) => summary.kind === 'ladder');
  const chosen = known.filter(({ id }) => chosenIds.value.has(id)).reverse();
  const tables = chosen.map((game) => ({ record: game.record, record_file: tableName(game) }));
  const event = useAnswer('event', tables.length > 0 ? { tables } : undefined);

  return (
    <PartyPage lead={words.lead} error={error}>
      {arrived !== undefined && <ArrivedTable packed={arrived} />}
      <div class="columns" {...takesFiles(imports.take)}>
        <Panel title={words.tables}>
          {known.length === 0 && <p class="quiet">{words.noTables}</p>}
          <div>
            {known.map((game) => (
              <Check
                key={game.id}
                label={`${tableName(game)} · ${dayOf(game.created)}`}
                checked={chosenIds.value.has(game.id)}
                onChange={(checked) => setChosen([game.id], checked)}
              />
            ))}
          </div>
          {imports.report}
          <div class="actions">
            <FileButton multiple label={words.importRecords} onFiles={imports.take} />
            <button type="button" class="button" onClick={() => setTyping(true)}>
              <Icon name="pen" /> {words.typeChampion}
            </button>
          </div>
        </Panel>
        <div class="stack">
          {tables.length === 0 && <Final field={[]} />}
          <Awaited work={event}>
            {(report) => (
              <>
                <Final field={report.final} />
                <Totals report={report} />
              </>
            )}
          </Awaited>
        </div>
      </div>
      {isTyping && source && rules && (
        <TypedChampion
          title={words.typeChampion}
          source={source}
          rules={rules}
          onAdded={include}
          onClose={() => setTyping(false)}
        />
      )}
    </PartyPage>
  );
}
