import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "./use-turn";

export type OnPick<Choice> = (choice: Choice, event: MouseEvent) => void;

interface Keyboard {
  /** For the element around the table. */
  root: RefObject<HTMLDivElement>;
  /** Makes a pick by the keyboard go on to the cell or the button that plays it. */
  withFocus: <Choice>(pick: (choice: Choice) => void) => OnPick<Choice>;
}

/** The shortcuts, and where the focus goes. `hand` is given only on the human's turn. */
export function useKeyboard(turn: Turn, hand: string[] | undefined): Keyboard {
  const root = useRef<HTMLDivElement>(null);
  const followPick = useRef(false);
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);

  // Read while rendering, before the buttons that this render removes are gone.
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (followPick.current) {
      (find(`.lit[data-cell="${turn.pick?.cell}"]`) ?? find(".lit, .prompt button"))?.focus();
    } else if (hadFocus && document.activeElement === document.body) {
      find(".hand button")?.focus({ preventScroll: true });
    }
    followPick.current = false;
  });

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const elsewhere =
        document.querySelector("dialog") ||
        (event.target as Element).matches("select, textarea, input:not([type=checkbox])");
      if (!hand || elsewhere || event.ctrlKey || event.altKey || event.metaKey) return;
      const slot = Number(event.key) - 1;
      if (hand[slot]) {
        followPick.current = true;
        turn.pickCard(slot);
      }
      if (event.key === "Escape") turn.clear();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });

  return {
    root,
    withFocus: (pick) => (choice, event) => {
      // A click made by a key has no count of presses.
      followPick.current = event.detail === 0;
      pick(choice);
    },
  };
}
