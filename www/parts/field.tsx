// The lines of a form: a label, and its control on the right.
import type { ComponentChildren } from "preact";

export const Field = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

interface Props<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export const Switch = ({ label, value, onChange }: Props<boolean>) => (
  <Field label={label}>
    <input
      type="checkbox"
      role="switch"
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  </Field>
);

export function Select<Value extends string | number>({
  label,
  choices,
  value,
  onChange,
}: Props<Value> & { choices: { value: Value; label: string }[] }) {
  return (
    <Field label={label}>
      <select
        value={value}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
