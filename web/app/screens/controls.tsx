import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** A `tool` drops its label where room is short. */
  readonly kind?: "primary" | "plain" | "quiet" | "tool";
  /** The key that does the same. */
  readonly shortcut?: string;
  onPress(): void;
}

/** The styles write the name, which keeps it out of the words that a screen reader or a voice command goes by. */
export function Key({ name }: { readonly name: string }): JSX.Element {
  return <kbd class="for-keys" data-key={name} />;
}

export function Button({ label, icon, kind = "plain", shortcut, onPress }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} aria-label={label} onClick={() => onPress()}>
      {icon && <Icon name={icon} />}
      <span>{label}</span>
      {shortcut && <Key name={shortcut} />}
    </button>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

export function Select<Value extends string>(
  props: FieldProps<Value> & { readonly children: ComponentChildren },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={(event) => props.onChange(event.currentTarget.value as Value)}>
        {props.children}
      </select>
    </div>
  );
}

/** The `<option>` for each value in a table of names. */
export function Options({ names }: { readonly names: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <>
      {Object.entries(names).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </>
  );
}

/** A few values side by side. */
export function Choice<Value extends string | number>(
  props: FieldProps<Value> & { readonly values: readonly Value[]; nameOf(value: Value): string },
): JSX.Element {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{props.label}</span>
      <div class="choice">
        {props.values.map((value) => (
          <label key={value}>
            <input type="radio" name={id} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{props.nameOf(value)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
