// How the page tells luck from skill over a whole game.

import { DecidedBy } from "sequence-opponent";
import type { Review, Side } from "./review";
import { isHumans, type Settings, teamSize } from "./settings";
import { teamName } from "./words";

/** Less luck than this, in win probability, is called none. */
const LITTLE_LUCK = 0.1;
const GREAT_LUCK = 0.5;

const HEADLINES: Partial<Record<DecidedBy, string>> = {
  [DecidedBy.LUCK]: "Luck decided it.",
  [DecidedBy.PLAY]: "Skill decided it.",
  [DecidedBy.BOTH]: "It took both luck and skill.",
};

export interface Story {
  headline: string;
  text: string;
}

export function storyOf(settings: Settings, review: Omit<Review, "moves">, drawn: boolean): Story {
  const [us] = review.sides;
  const name = ({ team }: Side) =>
    isHumans(settings, team) && teamSize(settings, team) > 1
      ? "Your team"
      : teamName(settings, team);
  const play = us?.strength === undefined ? "" : `${name(us)} played like ${us.strength} of 100. `;
  const headline = drawn ? "Nobody could finish." : (HEADLINES[review.decidedBy] ?? "");
  return { headline, text: play + cardsText(review, name) };
}

function cardsText(
  { sides, jackWord }: Omit<Review, "moves">,
  name: (side: Side) => string,
): string {
  const [lucky, ...others] = [...sides].sort((a, b) => (b.luck ?? 0) - (a.luck ?? 0));
  if (lucky?.luck === undefined || others.some(({ luck }) => luck === undefined)) {
    return "There was no time to measure the luck.";
  }
  if (lucky.luck - (others.at(-1)?.luck ?? 0) < LITTLE_LUCK) {
    const counts = sides.map(({ jacks }) => jacks);
    return `The luck was even, and the ${jackWord}s fell ${counts.join(" to ")}.`;
  }
  const most = Math.max(...others.map(({ jacks }) => jacks));
  const how = lucky.jacks > most ? "and more" : lucky.jacks < most ? "but fewer" : "but no more";
  const cards = others.length > 1 ? "best" : "better";
  return `${name(lucky)} had the ${cards} cards, ${how} ${jackWord}s: ${lucky.jacks} to ${most}.`;
}

export function luckName(luck: number): string {
  if (Math.abs(luck) < LITTLE_LUCK) return "Average";
  if (Math.abs(luck) < GREAT_LUCK) return luck > 0 ? "Good" : "Poor";
  return luck > 0 ? "Very good" : "Very poor";
}
