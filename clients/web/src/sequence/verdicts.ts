// How the page tells a move from the best one, and a second try from the first.

import { Grade, MoveKind, type RatedMove, type ReviewMoveResponse } from "sequence-opponent";
import { shortCard } from "./cards";
import { isMistake, missesWin } from "./review";
import { capitalised, counted, moveName } from "./words";

/** Rounded down, as each grade begins at a whole number. */
const pointsOf = ({ loss }: ReviewMoveResponse): number => Math.floor(100 * loss);

const costOf = (verdict: ReviewMoveResponse): string =>
  pointsOf(verdict) === 0 ? "under a point" : counted(pointsOf(verdict), "point");

export const gradeName = (verdict: ReviewMoveResponse): string =>
  missesWin(verdict) ? "Missed win" : capitalised(Grade[verdict.grade]);

/** "Blunder −20" */
export const mistakeName = (verdict: ReviewMoveResponse): string =>
  gradeName(verdict) + (missesWin(verdict) ? "" : ` −${pointsOf(verdict)}`);

const nameOf = (rated?: RatedMove): string => (rated?.move ? moveName(rated.move) : "");

/** The played move against the best. It gives their difference, as two chances may round alike. */
export function verdictText(verdict: ReviewMoveResponse, watching: boolean): string {
  const { played, best, then, grade } = verdict;
  // The advice speaks to the mover.
  const why = (watching ? played?.explanation?.text : played?.explanation?.advice) ?? "";
  if (grade === Grade.BEST) return `${nameOf(played)}. ${why}`;
  if (missesWin(verdict)) return `${nameOf(played)} passed up a win with ${nameOf(then ?? best)}.`;
  return `${nameOf(played)} cost ${costOf(verdict)}. ${why} Best was ${bestPlay(verdict)}.`;
}

/** After an exchange, the gain lies in the move that follows it. */
function bestPlay({ played, best, then }: ReviewMoveResponse): string {
  if (best?.move?.kind !== MoveKind.EXCHANGE) return nameOf(best);
  const exchange = `to exchange the dead ${shortCard(best.move.card)}`;
  if (!then) return exchange;
  return nameOf(then) === nameOf(played)
    ? `${exchange} first`
    : `${exchange}, then ${nameOf(then)}`;
}

export interface Tries {
  first: ReviewMoveResponse;
  second: ReviewMoveResponse;
  /** The second try began with an exchange, and so had a card that the first had not. */
  exchanged: boolean;
}

/** The grade of the second try, and its cost beside that of the first. */
export function compare({ first, second, exchanged }: Tries): {
  verdict: ReviewMoveResponse;
  text: string;
} {
  const name = nameOf(second.played);
  const firstTry = `your first try, ${nameOf(first.played)}, which ${missesWin(first) ? "passed up a win" : `cost ${costOf(first)}`}`;
  if (exchanged && name === nameOf(first.then)) {
    const drawn = isMistake(second) ? " The card that you drew offered even more." : "";
    const verdict = { ...second, grade: Grade.BEST };
    return {
      verdict,
      text: `An exchange and ${name}, as advised: better than ${firstTry}.${drawn}`,
    };
  }
  const cost = second.grade === Grade.BEST ? "nothing" : costOf(second);
  const opening = missesWin(second) ? `${name} passes up a win` : `${name} costs ${cost}`;
  if (!exchanged && name === nameOf(first.played)) {
    return { verdict: second, text: `${opening}: it is your first try again.` };
  }
  const gain =
    Number(missesWin(first)) - Number(missesWin(second)) || pointsOf(first) - pointsOf(second);
  const how = gain === 0 ? "as much as" : gain > 0 ? "better than" : "worse than";
  return { verdict: second, text: `${opening}: ${how} ${firstTry}.` };
}

export const bestText = ({ second, exchanged }: Tries): string =>
  `${exchanged ? "With the card that you drew, best" : "Best"} was ${bestPlay(second)}. ${(second.then ?? second.best)?.explanation?.advice ?? ""}`;
