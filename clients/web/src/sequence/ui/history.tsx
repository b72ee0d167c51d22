import type { JSX } from "preact";
import type { Game, Table } from "../game";
import { colourOf, teamOf } from "../settings";
import { counted, longCard, moveTold, seatName, shortCard } from "../words";
import { CardFace } from "./card-face";
import { Chip } from "./chip";

const MOVES_SHOWN = 5;

/** The deck, the discard pile and the last moves. */
export function History({ game, table }: { game: Game; table: Table }): JSX.Element {
  const { settings } = game;
  const top = table.discards.at(-1);
  const steps = [...game.steps.entries()].slice(-MOVES_SHOWN);
  return (
    <section class="history panel" aria-label="Cards played">
      <div class="pile">
        <div class="card back" />
        Deck <b>{table.deck.length}</b>
      </div>
      <div class="pile">
        {top ? (
          <div class="card" role="img" aria-label={`Top discard: ${longCard(top)}`}>
            <CardFace key={top} card={top} height={84} />
          </div>
        ) : (
          <div class="card empty" />
        )}
        Discards <b>{table.discards.length}</b>
      </div>
      <div class="log" role="log" aria-label="Last moves">
        {steps.length === 0 && <p class="none">No moves yet.</p>}
        {steps.map(([index, { seat, move }]) => (
          <p key={index}>
            <Chip colour={colourOf(settings, teamOf(settings, seat))} />
            <span>
              <b>{seatName(settings, seat)}</b> {moveTold(move)}
            </span>
          </p>
        ))}
      </div>
      {top && (
        <details class="discards">
          <summary>See the {counted(table.discards.length, "discard")}</summary>
          <ol aria-label="Discards, oldest first">
            {table.discards.map((card, index) => (
              <li key={index} class={`suit-${card.charAt(1)}`}>
                {shortCard(card)}
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
