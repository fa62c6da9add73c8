// The form's fields for the card's columns and its spread.
import { nameById, nameOf, rowsOf } from '../../app/format';
import { language, words } from '../../app/language';
import { Check, NumberField, Select, TextField } from '../../ui/fields';
import { Icon, IconButton } from '../../ui/icon';
import { given, type PartProps } from './bonus-fields';
import { withColumn, withoutColumn, withTable, type ColumnKeys, type RuleKeys } from './rule-file';

const mostColumns = 8;

function Column({ column, ...props }: PartProps & { column: ColumnKeys }) {
  const { file, rules, set } = props;
  const text = words.ruleForm;
  const change = (changes: Partial<ColumnKeys>) => set(withColumn(file, { id: column.id, ...changes }));
  const name = column.names?.[language.value] ?? nameById(rules.columns ?? [], column.id);
  const filling = column.announce
    ? column.by_hand
      ? 'hand'
      : 'announce'
    : (column.order ?? file.whole.order ?? 'free');
  const chooseFilling = (chosen: string) => {
    const announce = chosen === 'announce' || chosen === 'hand';
    change({ order: announce ? 'free' : chosen, announce, by_hand: chosen === 'hand' });
  };
  return (
    <div class="column-fields" role="group" aria-label={name}>
      <TextField
        label={text.columnName}
        value={name}
        onChange={(typed) => change({ names: { en: typed, [language.value]: typed } })}
      />
      <IconButton
        icon="close"
        label={text.removeColumn(name)}
        onClick={() => set(withoutColumn(file, column.id))}
      />
      <div class="pairs">
        <Select
          label={text.order}
          options={[
            ['free', text.inAnyOrder],
            ['down', text.down],
            ['up', text.up],
            ['announce', text.whenAnnounced],
            ['hand', text.whenAnnouncedOrByHand],
          ]}
          value={filling}
          onChange={chooseFilling}
        />
        <NumberField
          label={text.columnTimes}
          min={1}
          max={100}
          value={column.times ?? 1}
          onChange={given((times) => change({ times }))}
        />
      </div>
    </div>
  );
}

export function Columns(props: PartProps) {
  const { file, rules, set } = props;
  const columns = file.whole.column ?? [];
  const add = () => {
    const taken = [...columns, ...(file.original.column ?? [])].map(({ id }) => id);
    const numbers = Array.from({ length: 2 * mostColumns + 1 }, (_, index) => index + 1);
    // A card without columns has one all the same, so its first new one makes two.
    const added = numbers
      .filter((number) => !taken.includes(`column-${number}`))
      .slice(0, columns.length > 0 ? 1 : 2);
    const own = rules.joker ? withTable(file, 'joker', { rule: 'none', extra: 0 }) : file.own;
    const names = (number: number) => ({ en: String(number) });
    set({
      ...own,
      column: [
        ...(own.column ?? []),
        ...added.map((number) => ({ id: `column-${number}`, names: names(number) })),
      ],
    });
  };
  return (
    <fieldset class="field">
      <legend>{words.ruleForm.columns}</legend>
      {columns.map((column) => (
        <Column key={column.id} {...props} column={column} />
      ))}
      <div class="actions">
        <button type="button" class="button" disabled={columns.length >= mostColumns} onClick={add}>
          <Icon name="plus" /> {words.ruleForm.addColumn}
        </button>
      </div>
      {rules.joker && <p class="quiet">{words.ruleForm.columnsEndJoker}</p>}
    </fieldset>
  );
}

export function Spread({ file, rules, set }: PartProps) {
  const text = words.ruleForm;
  const rows = rowsOf(rules);
  const lower = rows.filter(({ face }) => face === undefined);
  const choices = (boxes: typeof rows) => boxes.map((box) => [box.id, nameOf(box)] as const);
  const { high = '', low = '', times = '' } = rules.spread ?? {};
  const change = (spread: RuleKeys['spread']) => set({ ...file.own, spread });
  const sums = lower.toSorted((a, b) => Number(b.always_scores ?? 0) - Number(a.always_scores ?? 0));
  const first = file.original.spread ? undefined : { high: sums[0]?.id, low: sums[1]?.id };
  const field = (label: string, key: 'high' | 'low' | 'times', options: (readonly [string, string])[]) => (
    <Select
      label={label}
      options={options}
      value={{ high, low, times }[key]}
      onChange={(id) => change({ high, low, ...(times && { times }), [key]: id || false })}
    />
  );
  if (lower.length < 2) return null;
  return (
    <>
      <Check
        label={text.hasSpread}
        checked={rules.spread !== undefined}
        onChange={(has) => change(has ? first : file.original.spread && false)}
      />
      {rules.spread && (
        <div class="pairs">
          {field(text.high, 'high', choices(lower))}
          {field(text.low, 'low', choices(lower))}
          {field(text.spreadTimes, 'times', [['', '1'], ...choices(rows)])}
        </div>
      )}
    </>
  );
}
