import type { JSX } from "preact";
import { classes } from "../../common/controls";
import { isJack } from "../deck";
import { isHuman, removingJacksOf, type Settings } from "../settings";
import { longCard, seatName } from "../words";
import { CardFace } from "./card-face";

interface Props {
  settings: Settings;
  cards: string[];
  dead?: string[];
  picked?: number;
  /** Left out while the cards cannot be played. */
  onPick?: (slot: number, byKeyboard: boolean) => void;
}

/** The cards of seat 0: no other hand is ever drawn. */
export function Hand({ settings, cards, dead = [], picked, onPick }: Props): JSX.Element {
  function tagOf(card: string): string | undefined {
    if (dead.includes(card)) return "dead";
    if (!isJack(card)) return undefined;
    return removingJacksOf(settings.rules).includes(card) ? "remove" : "wild";
  }
  return (
    <ul
      class="hand"
      aria-label={isHuman(settings, 0) ? "Your hand" : `${seatName(settings, 0)}'s hand`}
    >
      {cards.map((card, slot) => {
        const tag = tagOf(card);
        return (
          <li key={slot}>
            <button
              type="button"
              class={classes("card", tag)}
              aria-pressed={slot === picked}
              aria-disabled={!onPick}
              // A click made by a key has no count of presses.
              onClick={(event) => onPick?.(slot, event.detail === 0)}
            >
              <span class="spoken">{longCard(card)}</span>
              <CardFace key={card} card={card} height={84} />
              {tag && <span class="tag">{tag}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
