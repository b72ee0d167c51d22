import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";
import { useTapGuard } from "./use-tap-guard";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Stays in sight while the rest scrolls. */
  foot?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, foot }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, rather than only removing it, gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={useTapGuard()} aria-labelledby={heading} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button onClick={onClose}>Close</Button>
      </div>
      {/* With no controls inside, the keyboard needs a stop here to scroll it. */}
      <section class="dialog-body" aria-labelledby={heading} tabIndex={foot ? undefined : 0}>
        {children}
      </section>
      {foot && <div class="dialog-foot">{foot}</div>}
    </dialog>
  );
}
