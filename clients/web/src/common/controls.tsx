import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export type Options<Value> = readonly (readonly [value: Value, label: ComponentChildren])[];

interface ChoiceProps<Value> {
  label: string;
  options: Options<Value>;
  /** One that is not among the options selects none. */
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Makes the props that tie a control to one field of `record`. */
export function binder<Fields>(record: Fields, onChange: (record: Fields) => void) {
  return <Key extends keyof Fields>(
    key: Key,
    label: string,
    options: Options<Fields[Key]>,
  ): ChoiceProps<Fields[Key]> => ({
    label,
    options,
    value: record[key],
    onChange: (value) => onChange({ ...record, [key]: value }),
  });
}

/** Radio buttons drawn as one strip. */
export function Segments<Value>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={classes("segments", props.options.length > 4 && "many")}>
      <legend>{props.label}</legend>
      <div>
        {props.options.map(([value, label]) => (
          <label key={String(value)}>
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

export function Select<Value>(props: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="select">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.options.findIndex(([value]) => value === props.value)}
        onChange={(event) => {
          const option = props.options[event.currentTarget.selectedIndex];
          if (option) props.onChange(option[0]);
        }}
      >
        {props.options.map(([value, label], index) => (
          <option key={String(value)} value={index}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox(props: Omit<ChoiceProps<boolean>, "options">): JSX.Element {
  return (
    <label class="checkbox">
      {props.label}
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ButtonProps {
  onClick: () => void;
  primary?: boolean;
  /** Unlike a disabled button, an idle one keeps the keyboard's focus. */
  idle?: boolean;
  pressed?: boolean;
  /** Its name, if it shows only a symbol. */
  label?: string;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { onClick, primary, idle, pressed, label, children } = props;
  return (
    <button
      type="button"
      class={classes("button", primary && "primary")}
      aria-disabled={idle || undefined}
      aria-pressed={pressed}
      aria-label={label}
      onClick={() => idle || onClick()}
    >
      {children}
    </button>
  );
}

export function Failure(props: { message: string; onRetry: () => void }): JSX.Element {
  return (
    <div class="failure" role="alert">
      <p>{props.message}</p>
      <Button onClick={props.onRetry}>Try again</Button>
    </div>
  );
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
