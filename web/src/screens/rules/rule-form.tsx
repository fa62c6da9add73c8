import { useState } from 'preact/hooks';
import { nameById, nameOf } from '../../app/format';
import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { ask } from '../../engine/client';
import type { CardRules } from '../../engine/protocol';
import { Check, Choice, NumberField, Select, TextField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { BoxDialog, mostPoints } from './box-dialog';
import {
  withBox,
  withKeys,
  withoutBox,
  withTable,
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
  onChange: (text: string) => void;
}

interface PartProps extends Props {
  set: (keys: RuleKeys) => void;
}

/** An emptied field is on its way to another number, and changes nothing yet. */
const given = (take: (value: number) => void) => (value: number | undefined) => {
  if (value !== undefined) take(value);
};

function Bonus({ file, set }: PartProps) {
  const { points = 0, threshold = 63 } = { ...file.original.bonus, ...file.own.bonus };
  const change = (changes: RuleKeys['bonus']) =>
    set(withTable(file, 'bonus', { threshold, points, ...changes }));
  const usual = Number(file.original.bonus?.points) || 35;
  return (
    <>
      <Check
        label={words.ruleForm.hasBonus}
        checked={points > 0}
        onChange={(has) => change({ points: has ? usual : 0 })}
      />
      {points > 0 && (
        <div class="pairs">
          <NumberField
            label={words.ruleForm.threshold}
            min={1}
            max={mostPoints}
            value={threshold}
            onChange={given((value) => change({ threshold: value }))}
          />
          <NumberField
            label={words.ruleForm.bonusPoints}
            min={1}
            max={mostPoints}
            value={points}
            onChange={given((value) => change({ points: value }))}
          />
        </div>
      )}
    </>
  );
}

const jokerRules = ['none', 'forced', 'free'] as const;

function Joker({ file, rules, set }: PartProps) {
  const { rule = 'none', extra = 0, box: named } = { ...file.original.joker, ...file.own.joker };
  const allAlike = rules.boxes.find(({ match }) => match?.join() === 'A'.repeat(rules.dice));
  const box = (rules.boxes.find(({ id }) => id === named) ?? allAlike ?? rules.boxes.at(-1))?.id;
  const change = (changes: RuleKeys['joker']) => set(withTable(file, 'joker', { box, rule, ...changes }));
  const chosen = jokerRules.find((one) => one === rule) ?? 'none';
  return (
    <>
      <div class="field">
        <Choice
          label={words.ruleForm.joker}
          options={jokerRules.map((one) => [one, words.ruleForm[one]])}
          value={chosen}
          onChange={(one) => change({ rule: one })}
        />
        <p class="quiet">{words.ruleForm[`${chosen}About`]}</p>
      </div>
      <div class="pairs">
        <Select
          label={words.ruleForm.jokerBox}
          options={rules.boxes.map((one) => [one.id, nameOf(one)])}
          value={box}
          onChange={(id) => change({ box: id })}
        />
        <NumberField
          label={words.ruleForm.extra}
          max={mostPoints}
          value={extra}
          onChange={given((value) => change({ extra: value }))}
        />
      </div>
    </>
  );
}

function Boxes({ file, rules, original, textOf, onChange }: Props) {
  const [editing, setEditing] = useState<BoxKeys>();
  const boxes = file.whole.box ?? [];
  const removed = file.original.box?.filter(({ id }) => !boxes.some((box) => box.id === id)) ?? [];
  const tryKeys = async (keys: RuleKeys) => {
    const toml = textOf(keys);
    await ask('rules', { rules: { toml } });
    onChange(toml);
  };
  const price = (id: string) => {
    const possible = rules.boxes.find((box) => box.id === id)?.possible_points ?? [];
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
            <span>{nameById(rules.boxes, box.id)}</span> <strong class="price">{price(box.id)}</strong>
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
          <button
            key={box.id}
            type="button"
            class="button"
            onClick={() => attempt(tryKeys(withBox(file, box)))}
          >
            {words.ruleForm.putBack(nameById(original?.boxes ?? [], box.id))}
          </button>
        ))}
      </div>
      {editing && (
        <BoxDialog
          rules={rules}
          box={editing}
          name={nameById(rules.boxes, editing.id)}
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
  const { file, rules, textOf, onChange } = props;
  const set = (keys: RuleKeys) => onChange(textOf(keys));
  return (
    <>
      <TextField
        label={words.ruleForm.name}
        value={file.own.name ?? ''}
        onChange={(name) => set(withKeys(file, { name }))}
      />
      <NumberField
        label={words.ruleForm.throws}
        min={1}
        max={10}
        value={file.own.rolls ?? file.original.rolls ?? rules.rolls}
        onChange={given((rolls) => set(withKeys(file, { rolls })))}
      />
      <Boxes {...props} />
      <Bonus {...props} set={set} />
      <Joker {...props} set={set} />
    </>
  );
}
