import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { whole } from '../app/format';
import { words } from '../app/language';
import { SlipNote, useSlip } from './slips';

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

interface ChoiceProps<Value> {
  label: string;
  options: Options<Value>;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** A few options side by side, or with `listed` one under another. */
export function Choice<Value extends string | number | boolean>(
  props: ChoiceProps<Value> & { listed?: boolean },
) {
  const name = useId();
  const slip = useSlip();
  return (
    <fieldset class="field" onInput={slip.onInput}>
      <legend>{props.label}</legend>
      <div class={props.listed ? 'listed-choice' : 'segments'}>
        {props.options.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <SlipNote text={slip.text} />
    </fieldset>
  );
}

export function Select({ label, options, value, onChange }: ChoiceProps<string>) {
  const id = useId();
  const slip = useSlip();
  return (
    <div class="field" onInput={slip.onInput}>
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      <SlipNote text={slip.text} />
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  min?: number;
  max: number;
  step?: number | 'any';
  placeholder?: string;
  /** Undefined when the field is emptied. */
  onChange: (value: number | undefined) => void;
}

/**
 * Says what is wrong with a number that is out of range, but passes it on for the engine to refuse. Holding it back would leave in
 * force whatever was typed on the way to it: 12 for 120.
 */
export function NumberInput({ label, value, onChange, min = 0, ...limits }: NumberProps) {
  const [typed, setTyped] = useState<string>();
  const [isWrong, setWrong] = useState(false);
  const slip = useSlip();
  const read = ({ value: text, validity }: HTMLInputElement) => {
    slip.onInput();
    setWrong(!validity.valid);
    setTyped(text);
    if (!validity.badInput) onChange(text === '' ? undefined : Number(text));
  };
  const isOutside = value !== undefined && (value < min || value > limits.max);
  const range = (limits.step === undefined ? words.fields.wholeNumber : words.fields.number)(
    whole(min),
    whole(limits.max),
  );
  return (
    <>
      <input
        type="number"
        inputMode={limits.step === undefined ? 'numeric' : 'decimal'}
        aria-label={label}
        min={min}
        {...limits}
        value={typed ?? value ?? ''}
        onInput={(event) => read(event.currentTarget)}
        onBlur={() => isWrong || setTyped(undefined)}
      />
      <SlipNote text={isWrong || isOutside ? range : slip.text} />
    </>
  );
}

export function NumberField(props: NumberProps) {
  return (
    <Field label={props.label}>
      <NumberInput {...props} />
    </Field>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  onChange: (value: string) => void;
}

export function TextInput({ label, onChange, ...input }: TextProps) {
  const slip = useSlip();
  return (
    <>
      <input
        type="text"
        autocomplete="off"
        aria-label={label}
        {...input}
        onInputCapture={slip.onInput}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <SlipNote text={slip.text} />
    </>
  );
}

export function TextField(props: TextProps) {
  return (
    <Field label={props.label}>
      <TextInput {...props} />
    </Field>
  );
}

export function Check(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  const slip = useSlip();
  return (
    <>
      <label class="check" onInput={slip.onInput}>
        <input
          type="checkbox"
          checked={props.checked}
          onChange={(event) => props.onChange(event.currentTarget.checked)}
        />
        <span>{props.label}</span>
      </label>
      <SlipNote text={slip.text} />
    </>
  );
}
