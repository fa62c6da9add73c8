import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';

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
  return (
    <fieldset class="field">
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
    </fieldset>
  );
}

export function Select({ label, options, value, onChange }: ChoiceProps<string>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  min?: number;
  max: number;
  step?: number | 'any';
  /** Undefined when the field is emptied. */
  onChange: (value: number | undefined) => void;
}

/**
 * Marks a number that is out of range, but passes it on for the engine to refuse. Holding it back would leave in
 * force whatever was typed on the way to it: 12 for 120.
 */
export function NumberInput({ label, value, onChange, min = 0, ...limits }: NumberProps) {
  const [typed, setTyped] = useState<string>();
  const read = ({ value: text, validity }: HTMLInputElement) => {
    setTyped(text);
    if (!validity.badInput) onChange(text === '' ? undefined : Number(text));
  };
  return (
    <input
      type="number"
      inputMode={limits.step === undefined ? 'numeric' : 'decimal'}
      aria-label={label}
      min={min}
      {...limits}
      value={typed ?? value ?? ''}
      onInput={(event) => read(event.currentTarget)}
      onBlur={() => setTyped(undefined)}
    />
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
  return (
    <input
      type="text"
      autocomplete="off"
      aria-label={label}
      {...input}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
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
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.label}</span>
    </label>
  );
}
