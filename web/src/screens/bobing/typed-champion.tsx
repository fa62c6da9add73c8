import { useState } from 'preact/hooks';
import { isoDay } from '../../app/format';
import { defineWords } from '../../app/language';
import { ask } from '../../engine/client';
import type { LadderRules, RulesSource } from '../../engine/rules';
import { adoptGame } from '../../storage/transfer';
import { Failure } from '../../ui/awaited';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { RollEntry } from '../../ui/keypad';

const words = defineWords({
  table: ['Table', '桌名'],
  champion: ['Champion', '状元'],
  add: ['Add', '加入'],
});

interface Props {
  title: string;
  source: RulesSource;
  rules: LadderRules;
  onAdded: (ids: string[]) => void;
  onClose: () => void;
}

/** For a table that kept no record: it gets one, which holds its champion's roll alone. */
export function TypedChampion({ title, source, rules, onAdded, onClose }: Props) {
  const [table, setTable] = useState('');
  const [name, setName] = useState('');
  const [dice, setDice] = useState('');
  const [error, setError] = useState<unknown>();

  const add = async () => {
    const player = name.trim();
    const header = { table: table.trim() || player, date: isoDay(), champions_only: true };
    const { record } = await ask('start', { rules: source, players: [player], bots: [], ...header });
    const thrown = await ask('table-move', { record, player, move: dice });
    const id = await adoptGame(await ask('table-move', { record: thrown.record, move: 'end' }));
    if (id !== undefined) onAdded([id]);
    onClose();
  };

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="pairs">
        <TextField label={words.table} value={table} onChange={setTable} />
        <TextField label={words.champion} value={name} onChange={setName} />
      </div>
      <div class="tray chinese-dice">
        <RollEntry kind={rules} dice={dice} onChange={setDice} />
      </div>
      {error !== undefined && <Failure error={error} />}
      <button
        type="button"
        class="button primary"
        disabled={name.trim() === '' || dice.length < rules.dice}
        onClick={() => void add().catch(setError)}
      >
        {words.add}
      </button>
    </Dialog>
  );
}
