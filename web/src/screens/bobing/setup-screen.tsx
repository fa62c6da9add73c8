import { useState } from 'preact/hooks';
import { listed, nameOf } from '../../app/format';
import { defineWords, inLanguage } from '../../app/language';
import { packRules } from '../../app/links';
import { href } from '../../app/router';
import type { LadderRules, RulesSource } from '../../engine/rules';
import { remembered } from '../../storage/preferences';
import { startGame } from '../../storage/snapshot';
import { Failure } from '../../ui/awaited';
import { Choice, Field, TextField } from '../../ui/fields';
import { Panel } from '../../ui/layout';
import { rulesName } from '../../ui/rules-picker';
import { ShareButton } from '../../ui/share';
import { usePartyRules } from './host-rules';
import { PartyPage } from './party-page';
import { PrizesForm, RulesForm } from './rules-form';

const words = defineWords({
  lead: [
    'A referee for the Mid-Autumn mooncake game: who won what, who is champion, and who is next.',
    '中秋博饼的裁判：谁得了什么奖，谁是状元，下一位是谁。',
  ],
  table: ['This table', '本桌'],
  tableName: ['Table’s name (optional)', '桌名（可不填）'],
  players: ['Players in order of throwing, one a line', '玩家（按博饼顺序，每行一位）'],
  examplePlayers: ['Red\nBlue\nGreen', '小红\n小蓝\n小绿'],
  entry: ['What to enter', '记录方式'],
  everyThrow: ['Every throw', '每次都记'],
  championsOnly: ['Champions only', '只记状元'],
  onScreen: ['Throw on screen', '屏幕掷骰'],
  start: ['Start the table', '开博'],
  pass: ['Pass the rules on', '把规则发给各桌'],
  passTitle: ['The rules for every table', '各桌通用的规则'],
  ownRules: ['Choose other rules', '改用其他规则'],
});

type Entry = 'all' | 'champions' | 'screen';

const playersText = remembered('bobing-players');

/** One a line, or on a single line between commas. */
function namesIn(text: string): string[] {
  const separator = text.trim().includes('\n') ? '\n' : /[,，、]/;
  return text
    .split(separator)
    .map((name) => name.trim())
    .filter((name) => name !== '');
}

function TableForm({ rules }: { rules: RulesSource | undefined }) {
  const [table, setTable] = useState('');
  const [entry, setEntry] = useState<Entry>('all');
  const [error, setError] = useState<unknown>();
  const start = (event: Event) => {
    event.preventDefault();
    if (rules === undefined) return;
    const typed = namesIn(playersText.value);
    const players = typed.length > 0 || entry === 'champions' ? typed : namesIn(words.examplePlayers);
    const dice = { screenDice: entry === 'screen', champions_only: entry === 'champions' };
    startGame({ rules, players, bots: [], table: table.trim(), ...dice }).catch(setError);
  };
  return (
    <form class="stack" onSubmit={start}>
      <Field label={words.players}>
        <textarea
          rows={4}
          placeholder={words.examplePlayers}
          value={playersText.value}
          onInput={(event) => (playersText.value = event.currentTarget.value)}
        />
      </Field>
      <TextField label={words.tableName} value={table} onChange={setTable} />
      <Choice<Entry>
        label={words.entry}
        options={[
          ['all', words.everyThrow],
          ['champions', words.championsOnly],
          ['screen', words.onScreen],
        ]}
        value={entry}
        onChange={setEntry}
      />
      {error !== undefined && <Failure error={error} />}
      <button class="button primary large" disabled={rules === undefined}>
        {words.start}
      </button>
    </form>
  );
}

function GivenRules({ rules }: { rules: LadderRules }) {
  return (
    <Panel title={rulesName(rules)}>
      <p>
        <strong>{listed(rules.prizes.map((prize) => `${nameOf(prize)} ×${prize.count}`))}</strong>
      </p>
      <ul class="rows">
        {rules.in_words.map(({ en, zh }) => (
          <li key={en}>{inLanguage(en, zh)}</li>
        ))}
      </ul>
      <a href={href('bobing')}>{words.ownRules}</a>
    </Panel>
  );
}

export function BobingSetupScreen() {
  const { source, rules, preset, error } = usePartyRules();
  const usable = error === undefined ? source : undefined;
  return (
    <PartyPage lead={words.lead} error={error}>
      <div class="columns answered">
        <Panel title={words.table}>
          <TableForm rules={usable} />
          <ShareButton
            label={words.pass}
            title={words.passTitle}
            disabled={usable === undefined}
            hash={() => href('bobing', { rules: usable && packRules(usable) })}
          />
        </Panel>
        {preset ? <RulesForm preset={preset} /> : rules && <GivenRules rules={rules} />}
        {preset && <PrizesForm preset={preset} />}
      </div>
    </PartyPage>
  );
}
