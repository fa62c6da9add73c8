// The fields of a box that say what it pays, and when.
import { nameOf, rowsOf } from '../../app/format';
import { words } from '../../app/language';
import type { CardRules } from '../../engine/protocol';
import { Check, Choice, NumberField, Select, TextField } from '../../ui/fields';
import { asList, type BoxKeys } from './rule-file';

export const mostPoints = 1000;

interface Props {
  rules: CardRules;
  keys: BoxKeys;
  set: (changes: Partial<BoxKeys>) => void;
}

interface Formula {
  dice: 'sum' | 'matched';
  factor?: number;
  constant?: number;
}

function formulaOf(points: string): Formula {
  const number = (pattern: RegExp) => Number(pattern.exec(points)?.[1]) || undefined;
  return {
    dice: points.includes('sum') ? 'sum' : 'matched',
    factor: number(/(\d+)\s*\*/),
    constant: number(/\+\s*(\d+)/),
  };
}

const formulaText = ({ dice, factor, constant }: Formula) =>
  `${factor === undefined ? '' : `${factor} * `}${dice}${constant ? ` + ${constant}` : ''}`;

/** A figure for each pattern, where the file gives a list. A field that is emptied holds 0. */
function PatternPoints({ keys: { match, points }, set }: Props) {
  const figures = asList(match ?? '').map((_, place) => Number(asList(points)[place] ?? 0));
  return figures.map((figure, place) => (
    <NumberField
      key={place}
      label={words.ruleForm.pointsFor(place + 1)}
      max={mostPoints}
      value={figure}
      onChange={(changed = 0) =>
        set({ points: figures.map((one, other) => (other === place ? changed : one)) })
      }
    />
  ));
}

export function Points(props: Props) {
  const {
    keys: { points },
    set,
  } = props;
  const text = words.ruleForm;
  const formula = typeof points === 'string' ? formulaOf(points) : undefined;
  const change = (changes: Partial<Formula>) =>
    set({ points: formulaText({ dice: 'sum', ...formula, ...changes }) });
  return (
    <>
      <Choice<Formula['dice'] | 'fixed'>
        label={text.pays}
        options={(['fixed', 'sum', 'matched'] as const).map((one) => [one, text[one]])}
        value={formula?.dice ?? 'fixed'}
        onChange={(dice) => (dice === 'fixed' ? set({ points: undefined }) : change({ dice }))}
      />
      <div class="pairs">
        {formula ? (
          <>
            <NumberField
              label={text.factor}
              min={1}
              max={100}
              value={formula.factor}
              onChange={(factor) => change({ factor })}
            />
            <NumberField
              label={text.constant}
              max={mostPoints}
              value={formula.constant}
              onChange={(constant) => change({ constant })}
            />
          </>
        ) : Array.isArray(points) ? (
          <PatternPoints {...props} />
        ) : (
          <NumberField
            label={words.common.points}
            max={mostPoints}
            value={points as number | undefined}
            onChange={(fixed) => set({ points: fixed })}
          />
        )}
      </div>
    </>
  );
}

export function TotalRange({ rules, keys: { total }, set }: Props) {
  const range = typeof total === 'number' ? { min: total, max: total } : total;
  const field = (end: 'min' | 'max') => (
    <NumberField
      label={words.ruleForm[end]}
      min={rules.dice}
      max={rules.dice * rules.sides}
      value={range?.[end]}
      onChange={(value) => {
        const { min, max } = end === 'min' ? { ...range, min: value } : { ...range, max: value };
        set({ total: min === max ? min : { min, max } });
      }}
    />
  );
  return (
    <div class="pairs">
      {field('min')}
      {field('max')}
    </div>
  );
}

/** What few boxes have, upper ones included. */
export function Conditions({
  rules,
  keys,
  set,
  aliases,
  onAliases,
}: Props & { aliases: string; onAliases: (text: string) => void }) {
  const text = words.ruleForm;
  const bonuses = asList(keys.throw_bonus);
  const throws = Math.max(rules.rolls, bonuses.length);
  const setBonus = (place: number, points = 0) => {
    const list = Array.from({ length: throws }, (_, index) =>
      index === place ? points : (bonuses[index] ?? 0),
    );
    while (list.at(-1) === 0) list.pop();
    set({ throw_bonus: list.length > 0 ? list : undefined });
  };
  const others = rowsOf(rules)
    .filter(({ id }) => id !== keys.id)
    .map((box) => [box.id, nameOf(box)] as const);
  return (
    <>
      <fieldset class="field">
        <legend>{text.throwBonus}</legend>
        <div class="throw-bonuses">
          {Array.from({ length: throws }, (_, place) => (
            <NumberField
              key={place}
              label={text.onThrow(place + 1)}
              max={mostPoints}
              value={bonuses[place]}
              onChange={(points) => setBonus(place, points)}
            />
          ))}
        </div>
      </fieldset>
      <Check
        label={text.firstThrowWins}
        checked={keys.first_throw_wins ?? false}
        onChange={(wins) => set({ first_throw_wins: wins || undefined })}
      />
      <Select
        label={text.needsBox}
        options={[['', text.none], ...others]}
        value={keys.needs ?? ''}
        onChange={(id) => set({ needs: id || undefined })}
      />
      <TextField label={text.aliases} value={aliases} onChange={onAliases} />
    </>
  );
}
