import type { JSX } from "preact";
import { classes } from "../../common/controls";
import { jobOf, longCard } from "../cards";
import type { Settings } from "../settings";
import type { Table } from "../table";
import { seatName, whose } from "../words";
import { CardFace } from "./card-face";
import type { OnPick } from "./use-keyboard";

/** A review's words for some of the slots. */
export type Tags = Record<number, "best" | "played" | "dead">;

interface Props {
  settings: Settings;
  table: Table;
  dead?: string[];
  picked?: number;
  tags?: Tags;
  /** Left out while the cards cannot be played. */
  onPick?: OnPick<number>;
}

/** The cards of the followed seat: no other hand is ever drawn. */
export function Hand({ settings, table, dead = [], picked, tags, onPick }: Props): JSX.Element {
  const tagOf = (card: string) => (dead.includes(card) ? "dead" : jobOf(table.rules, card));
  const name = `${whose(seatName(settings, settings.seat))} hand`;
  return (
    <div>
      <ul class="hand" aria-label={name}>
        {table.position.hand.map((card, slot) => {
          const tag = tags?.[slot] ?? tagOf(card);
          return (
            <li key={slot}>
              <button
                type="button"
                class={classes("card", tag)}
                aria-pressed={slot === picked}
                aria-disabled={!onPick}
                onClick={(event) => onPick?.(slot, event)}
              >
                <span class="spoken">{longCard(card)}</span>
                <CardFace key={card} card={card} height={84} />
                {tag && <span class="tag">{tag}</span>}
              </button>
            </li>
          );
        })}
      </ul>
      {settings.watching && (
        <p class="owner note" aria-hidden="true">
          {name}
        </p>
      )}
    </div>
  );
}
