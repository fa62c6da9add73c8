// The form's fields for the upper bonus and the joker.
import { nameOf } from '../../app/format';
import { words } from '../../app/language';
import type { CardRules } from '../../engine/protocol';
import { Check, Choice, NumberField, Select } from '../../ui/fields';
import { mostPoints } from './box-scoring';
import { asList, withTable, type BonusStep, type RuleFile, type RuleKeys } from './rule-file';

export interface PartProps {
  file: RuleFile;
  rules: CardRules;
  set: (keys: RuleKeys) => void;
}

/** An emptied field is on its way to another number, and changes nothing yet. */
export const given = (take: (value: number) => void) => (value: number | undefined) => {
  if (value !== undefined) take(value);
};

function Steps({
  lowest,
  steps,
  onChange,
}: {
  lowest: BonusStep;
  steps: BonusStep[];
  onChange: (steps: BonusStep[]) => void;
}) {
  const top = steps.at(-1) ?? lowest;
  const field = (place: number, key: keyof BonusStep, label: (step: number) => string) => (
    <NumberField
      label={label(place + 2)}
      min={1}
      max={mostPoints}
      value={steps[place]?.[key]}
      onChange={given((value) =>
        onChange(steps.map((step, index) => (index === place ? { ...step, [key]: value } : step))),
      )}
    />
  );
  const higher = { threshold: top.threshold + 10, points: top.points + 10 };
  return (
    <>
      {steps.map((_, place) => (
        <div key={place} class="pairs">
          {field(place, 'threshold', words.ruleForm.stepThreshold)}
          {field(place, 'points', words.ruleForm.stepPoints)}
        </div>
      ))}
      <div class="actions">
        <button type="button" class="button" onClick={() => onChange([...steps, higher])}>
          {words.ruleForm.addStep}
        </button>
        {steps.length > 0 && (
          <button type="button" class="button" onClick={() => onChange(steps.slice(0, -1))}>
            {words.ruleForm.removeStep}
          </button>
        )}
      </div>
    </>
  );
}

export function Bonus({ file, set }: PartProps) {
  const { points = 0, threshold = 63, steps } = { ...file.original.bonus, ...file.own.bonus };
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
      {points > 0 && (
        <Steps
          lowest={{ threshold, points }}
          steps={asList(steps)}
          onChange={(list) => change({ steps: list })}
        />
      )}
    </>
  );
}

const jokerRules = ['none', 'forced', 'free', 'any'] as const;

export function Joker({ file, rules, set }: PartProps) {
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
          options={jokerRules.map((one) => [one, words.ruleForm[one === 'any' ? 'anyJoker' : one]])}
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
