import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "./use-turn";

interface Keyboard {
  pickCard: (slot: number, byKeyboard: boolean) => void;
  // For the element around the table.
  ref: RefObject<HTMLDivElement>;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** The shortcuts, and where the focus goes. `hand` is given only on the human's turn. */
export function useKeyboard(turn: Turn, hand: string[] | undefined): Keyboard {
  const ref = useRef<HTMLDivElement>(null);
  const followPick = useRef(false);
  const focus = (selector: string, preventScroll = false) =>
    ref.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll });

  // Read while rendering, before the buttons that this render removes are gone.
  const hadFocus = ref.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (followPick.current) focus(".cell.lit, .prompt button");
    else if (hadFocus && document.activeElement === document.body) focus(".hand button", true);
    followPick.current = false;
  });

  function pickCard(slot: number, byKeyboard: boolean): void {
    followPick.current = byKeyboard;
    turn.pickCard(slot);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const inField = event.target instanceof HTMLSelectElement;
    if (!hand || inField || event.ctrlKey || event.altKey || event.metaKey) return;
    const slot = Number(event.key) - 1;
    if (hand[slot]) pickCard(slot, true);
    if (event.key === "Escape") turn.clear();
  }

  return { pickCard, ref, onKeyDown };
}
