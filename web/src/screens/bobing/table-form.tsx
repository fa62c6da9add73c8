import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { RulesSource } from '../../engine/protocol';
import { playersText } from '../../storage/party';
import { draft } from '../../storage/preferences';
import { startGame } from '../../storage/snapshot';
import { Refusal } from '../../ui/awaited';
import { Choice, Field, TextField, type Options } from '../../ui/fields';

type Entry = 'all' | 'champions' | 'screen';

const tableText = draft('bobing-table-name', '');
const chosenEntry = draft<Entry>('bobing-entry', 'all');

interface Props {
  rules: RulesSource | undefined;
  hasSlip?: boolean;
  /** A table of a live party has its name from the host, and real dice. */
  partyTable?: string;
  onStart: (key: string) => void;
}

export function TableForm({ rules, hasSlip, partyTable, onStart }: Props) {
  const [error, setError] = useState<unknown>();
  const entries: Options<Entry> = [
    ['all', words.host.everyThrow],
    ['champions', words.host.championsOnly],
    ...(partyTable === undefined ? [['screen', words.host.onScreen] as const] : []),
  ];
  const entry = entries.find(([one]) => one === chosenEntry.value)?.[0] ?? 'all';
  const start = (event: Event) => {
    event.preventDefault();
    if (rules === undefined) return;
    const players = playersText.value.trim();
    if (players === '' && entry !== 'champions') {
      setError(words.host.needsPlayers);
      return;
    }
    const dice = { screenDice: entry === 'screen', champions_only: entry === 'champions' };
    startGame(
      { rules, players: players || [], table: partyTable ?? tableText.value.trim(), ...dice },
      onStart,
    ).catch(setError);
  };
  return (
    <form class="stack" onSubmit={start}>
      <Field label={words.host.players}>
        <textarea
          rows={4}
          placeholder={words.host.examplePlayers}
          value={playersText.value}
          onInput={(event) => (playersText.value = event.currentTarget.value)}
        />
      </Field>
      {partyTable === undefined && (
        <TextField
          label={words.host.tableName}
          value={tableText.value}
          onChange={(text) => (tableText.value = text)}
        />
      )}
      <Choice<Entry>
        label={words.host.entry}
        options={entries}
        value={entry}
        onChange={(chosen) => (chosenEntry.value = chosen)}
      />
      <Refusal error={error} />
      {hasSlip && <p class="callout">{words.host.hasSlip}</p>}
      <button class="button primary large" disabled={rules === undefined}>
        {words.host.start}
      </button>
    </form>
  );
}
