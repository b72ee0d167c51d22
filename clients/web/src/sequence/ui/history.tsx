import type { JSX } from "preact";
import { longCard, shortCard, suitOf } from "../cards";
import { colourOf, type Settings, teamOf } from "../settings";
import type { Table } from "../table";
import { counted, moveTold, seatName } from "../words";
import { CardFace } from "./card-face";
import { Chip } from "./chip";

const MIN_MOVES_SHOWN = 5;

/** The deck, the discard pile and the last moves. */
export function History({ settings, table }: { settings: Settings; table: Table }): JSX.Element {
  const { discards } = table.position;
  const top = discards.at(-1);
  // However many players there are, it reaches back to the followed seat's last turn.
  const own = table.steps.findLastIndex((step) => step.seat === settings.seat && step.endsTurn);
  const shown = Math.max(MIN_MOVES_SHOWN, table.steps.length - own);
  const steps = [...table.steps.entries()].slice(-shown);
  return (
    <section class="history panel" aria-label="Cards played">
      <div class="pile">
        <div class="card back" />
        Deck <b>{table.deckSize}</b>
      </div>
      <div class="pile">
        {top ? (
          <div class="card" role="img" aria-label={`Top discard: ${longCard(top)}`}>
            <CardFace key={top} card={top} height={84} />
          </div>
        ) : (
          <div class="card empty" />
        )}
        Discards <b>{discards.length}</b>
      </div>
      <div class="log" role="log" aria-label="Last moves">
        {steps.length === 0 && <p class="none">No moves yet.</p>}
        {steps.map(([index, { seat, move }]) => (
          <p key={index}>
            <Chip colour={colourOf(settings, teamOf(settings, seat))} />
            <span>
              <b>{seatName(settings, seat)}</b> {moveTold(table.rules, move)}
            </span>
          </p>
        ))}
      </div>
      {top && (
        <details class="discards">
          <summary>See the {counted(discards.length, "discard")}</summary>
          <ol aria-label="Discards, oldest first">
            {discards.map((card, index) => (
              <li key={index} class={`suit-${suitOf(card) ?? "S"}`}>
                {shortCard(card)}
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
