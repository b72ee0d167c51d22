import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export type Options<Value> = readonly (readonly [value: Value, label: ComponentChildren])[];

interface ChoiceProps<Value> {
  label: string;
  options: Options<Value>;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as one strip. */
export function Segments<Value>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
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

interface ButtonProps {
  onClick: () => void;
  primary?: boolean;
  /** Unlike a disabled button, an idle one keeps the keyboard's focus. */
  idle?: boolean;
  pressed?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, primary, idle, pressed, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes("button", primary && "primary")}
      aria-disabled={idle || undefined}
      aria-pressed={pressed}
      onClick={() => idle || onClick()}
    >
      {children}
    </button>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, rather than only removing it, gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button onClick={onClose}>Close</Button>
      </div>
      {children}
    </dialog>
  );
}

export function Failure(props: { message: string; onRetry: () => void }): JSX.Element {
  return (
    <div class="failure" role="alert">
      <p>The game cannot go on: {props.message}</p>
      <Button onClick={props.onRetry}>Try again</Button>
    </div>
  );
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
