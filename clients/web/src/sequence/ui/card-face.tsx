import type { JSX } from "preact";
import { PICTURES, rankOf, suitOf } from "../cards";

type Point = readonly [across: number, down: number];

const pairs = (...downs: number[]): Point[] =>
  downs.flatMap((down): Point[] => [
    [0, down],
    [1, down],
  ]);
const middles = (...downs: number[]): Point[] => downs.map((down) => [0.5, down]);

/** Where a printed card has its pips, each coordinate from 0 to 1. */
const PIPS: Record<string, Point[]> = {
  2: middles(0.08, 0.92),
  3: middles(0, 0.5, 1),
  4: pairs(0, 1),
  5: [...pairs(0, 1), ...middles(0.5)],
  6: pairs(0, 0.5, 1),
  7: [...pairs(0, 0.5, 1), ...middles(0.25)],
  8: [...pairs(0, 0.5, 1), ...middles(0.25, 0.75)],
  9: [...pairs(0, 1 / 3, 2 / 3, 1), ...middles(0.5)],
  T: [...pairs(0, 1 / 3, 2 / 3, 1), ...middles(1 / 6, 5 / 6)],
};

interface Props {
  card: string;
  /** The width is 60. */
  height: number;
}

export function CardFace(props: Props): JSX.Element {
  return suitOf(props.card) ? <OrdinaryFace {...props} /> : <CustomFace {...props} />;
}

/** Its picture over its name, or a name alone that has none. */
function CustomFace({ card, height }: Props): JSX.Element {
  const picture = PICTURES.get(card.toLowerCase());
  // A tall card is one in the hand, whose tag would cover the name.
  const middle = Math.min(height / 2, 34);
  return (
    <svg class="face custom" viewBox={`0 0 60 ${height}`} aria-hidden="true">
      {picture && (
        <text class="picture" x="30" y={middle + 8}>
          {picture}
        </text>
      )}
      <text
        x="30"
        y={picture ? middle + 29 : middle + 4}
        textLength={card.length > 8 ? 56 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {card}
      </text>
    </svg>
  );
}

/** A card with a large index. The style sheet shows `brief` instead of `full` where it is small. */
function OrdinaryFace({ card, height }: Props): JSX.Element {
  const [rank = "", suit = ""] = card;
  const pip = (x: number, y: number, size: number, upsideDown = false) => (
    <use
      href={`#suit-${suit}`}
      transform={`translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 20})`}
    />
  );
  const pips = PIPS[rank];
  const inProfile = card === "JS" || card === "JH";
  return (
    <svg class={`face suit-${suit}`} viewBox={`0 0 60 ${height}`} aria-hidden="true">
      <g class="full">
        <text x="12.5" y="19" class={rank === "T" ? "ten" : undefined}>
          {rankOf(card)}
        </text>
        {pip(12.5, 29.5, 13)}
        {rank === "A" && pip(38, height / 2 + 6, 30)}
        {pips?.map(([across, down]) =>
          pip(
            31.5 + 17.5 * across,
            12 + (height - 24) * down,
            pips.length > 3 ? 9.5 : 12,
            down > 0.5,
          ),
        )}
        {"JQK".includes(rank) && (
          <g transform={`translate(40 ${height - 6})`}>
            <rect class="frame" x="-15.5" y={12 - height} width="31" height={height - 12} rx="2" />
            <use href={`#court-${rank}${inProfile ? "-profile" : ""}`} />
          </g>
        )}
      </g>
      <g class="brief">
        <text x="5" y="29">
          {rankOf(card)}
        </text>
        {pip(39, height - 20, 30)}
      </g>
    </svg>
  );
}
