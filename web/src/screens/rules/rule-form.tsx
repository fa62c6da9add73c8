import { useState } from 'preact/hooks';
import { nameById, rowsOf } from '../../app/format';
import { words } from '../../app/language';
import { ask } from '../../engine/client';
import type { CardRules } from '../../engine/protocol';
import { Check, Choice, NumberField, TextField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { Bonus, given, Joker } from './bonus-fields';
import { BoxDialog } from './box-dialog';
import { Columns, Spread } from './column-fields';
import {
  topKeys,
  withBox,
  withKeys,
  withoutBox,
  type BoxKeys,
  type RuleFile,
  type RuleKeys,
} from './rule-file';

interface Props {
  file: RuleFile;
  rules: CardRules;
  original: CardRules | undefined;
  /** The text of a file with these keys. */
  textOf: (keys: RuleKeys) => string;
  onChange: (keys: RuleKeys) => void;
}

function Boxes({ file, rules, original, textOf, onChange }: Props) {
  const [editing, setEditing] = useState<BoxKeys>();
  const boxes = file.whole.box ?? [];
  const removed = file.original.box?.filter(({ id }) => !boxes.some((box) => box.id === id)) ?? [];
  const tryKeys = async (keys: RuleKeys) => {
    await ask('rules', { rules: { toml: textOf(keys) } });
    onChange(keys);
  };
  const price = (id: string) => {
    const possible = rowsOf(rules).find((box) => box.id === id)?.possible_points ?? [];
    return possible.length > 2 ? `${possible[1] ?? 0}–${possible.at(-1) ?? 0}` : possible.at(-1);
  };
  return (
    <fieldset class="field">
      <legend>{words.ruleForm.boxes}</legend>
      <div class="box-grid">
        {boxes.map((box) => (
          <button
            key={box.id}
            type="button"
            class={original && file.own.box?.some(({ id }) => id === box.id) ? 'filled' : undefined}
            onClick={() => setEditing(box)}
          >
            <span>{nameById(rowsOf(rules), box.id)}</span> <strong class="price">{price(box.id)}</strong>
          </button>
        ))}
      </div>
      <div class="actions">
        <button
          type="button"
          class="button"
          onClick={() => setEditing({ id: '', match: 'AA', points: 'matched' })}
        >
          <Icon name="plus" /> {words.ruleForm.addBox}
        </button>
        {removed.map((box) => (
          <button key={box.id} type="button" class="button" onClick={() => onChange(withBox(file, box))}>
            {words.ruleForm.putBack(nameById(original ? rowsOf(original) : [], box.id))}
          </button>
        ))}
      </div>
      {editing && (
        <BoxDialog
          rules={rules}
          box={editing}
          name={nameById(rowsOf(rules), editing.id)}
          takenIds={[...boxes, ...removed].map(({ id }) => id)}
          onSave={(box) => tryKeys(withBox(file, box))}
          onRemove={editing.id && boxes.length > 1 ? () => tryKeys(withoutBox(file, editing.id)) : undefined}
          onClose={() => setEditing(undefined)}
        />
      )}
    </fieldset>
  );
}

/** A card game's rules, without their syntax. */
export function RuleForm(props: Props) {
  const { file, rules, onChange: set } = props;
  const change = (changes: RuleKeys) => set(withKeys(file, changes));
  const keys = topKeys(file);
  return (
    <>
      <TextField
        label={words.ruleForm.name}
        value={file.own.name ?? ''}
        onChange={(name) => change({ name })}
      />
      <div class="pairs">
        <NumberField
          label={words.ruleForm.throws}
          min={1}
          max={10}
          value={keys.rolls}
          onChange={given((rolls) => change({ rolls }))}
        />
        <NumberField
          label={words.ruleForm.lastThrows}
          min={1}
          max={10}
          value={keys.last_turn_rolls}
          placeholder={String(keys.rolls)}
          onChange={(rolls) => change({ last_turn_rolls: rolls })}
        />
        <NumberField
          label={words.ruleForm.bonusThrows}
          max={rowsOf(rules).length}
          value={keys.bonus_throws}
          onChange={given((count) => change({ bonus_throws: count }))}
        />
      </div>
      <Check
        label={words.ruleForm.savedThrows}
        checked={keys.saved_throws}
        onChange={(saves) => change({ saved_throws: saves })}
      />
      {!rules.columns && (
        <Choice
          label={words.ruleForm.order}
          options={[
            ['free', words.ruleForm.inAnyOrder],
            ['down', words.ruleForm.down],
            ['up', words.ruleForm.up],
          ]}
          value={keys.order}
          onChange={(order) => change({ order })}
        />
      )}
      <Boxes {...props} />
      <Bonus {...props} set={set} />
      <Spread {...props} set={set} />
      {!rules.columns && <Joker {...props} set={set} />}
      <Columns {...props} set={set} />
    </>
  );
}
