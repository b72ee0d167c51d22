// How the page tells luck from skill, and a move from the best one.

import { Grade, MoveKind, type RatedMove, type ReviewMoveResponse } from "sequence-opponent";
import { missesWin, type Side } from "./review";
import { isHumans, type Settings, teamSize } from "./settings";
import { counted, gradeName, moveName, shortCard, teamName } from "./words";

/** Smaller differences, in win probability and in accuracy, are called even. */
const EVEN_CHANCE = 0.1;
const EVEN_ACCURACY = 3;

export interface Story {
  headline: string;
  text: string;
}

/** Sets the winner against the followed team, or that team against its luckiest rival. */
export function storyOf(settings: Settings, sides: Side[], result: number | "draw"): Story {
  const [us, ...rivals] = sides;
  const them =
    rivals.find(({ team }) => team === result) ??
    rivals.sort((a, b) => (b.luck ?? 0) - (a.luck ?? 0))[0];
  if (!us || !them) return { headline: "", text: "" };
  const name = ({ team }: Side) =>
    isHumans(settings, team) && teamSize(settings, team) > 1
      ? "Your team"
      : teamName(settings, team);

  const play =
    Math.abs(us.accuracy - them.accuracy) < EVEN_ACCURACY
      ? "Both sides played about as well."
      : `${name(us.accuracy > them.accuracy ? us : them)} played better.`;
  const [more, fewer] = us.jacks > them.jacks ? [us, them] : [them, us];
  const jacks =
    more.jacks === fewer.jacks
      ? `Each side had ${counted(more.jacks, "jack")}.`
      : `${name(more)} had more jacks: ${more.jacks} to ${fewer.jacks}.`;
  if (us.luck === undefined || them.luck === undefined) {
    return { headline: play, text: `There was no time to measure the luck. ${jacks}` };
  }

  const ourLuck = us.luck - them.luck;
  const [lucky, unlucky] = ourLuck > 0 ? [us, them] : [them, us];
  const cards =
    Math.abs(ourLuck) < EVEN_CHANCE
      ? `${jacks} In all, the luck was even.`
      : `${name(lucky)} had the better cards, ${jacksBehindLuck(lucky, unlucky)}.`;
  const text = `${cards} ${play}`;
  if (result === "draw") return { headline: "Nobody could finish.", text };
  const headline = result === us.team ? cause(us, them, ourLuck) : cause(them, us, -ourLuck);
  return { headline, text };
}

function cause(winner: Side, loser: Side, byLuck: number): string {
  const playedBetter = winner.accuracy - loser.accuracy >= EVEN_ACCURACY;
  const bySkill = playedBetter ? loser.loss - winner.loss : 0;
  const [lesser, greater] = [Math.min(byLuck, bySkill), Math.max(byLuck, bySkill)];
  if (greater < EVEN_CHANCE) return "It could have gone either way.";
  if (lesser > greater / 2) return "It took both luck and skill.";
  return byLuck > bySkill ? "Luck decided it." : "Skill decided it.";
}

function jacksBehindLuck(lucky: Side, unlucky: Side): string {
  if (lucky.jacks === unlucky.jacks) return `but no more jacks: ${lucky.jacks} each`;
  const count = `${lucky.jacks} to ${unlucky.jacks}`;
  return lucky.jacks > unlucky.jacks ? `and more jacks: ${count}` : `but fewer jacks: ${count}`;
}

/** A difference of chances in points: "+12", "−3". */
export function signedPoints(chance: number): string {
  const points = Math.round(100 * chance);
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}`;
}

/** "Blunder −20" */
export function mistakeName(verdict: ReviewMoveResponse): string {
  if (missesWin(verdict)) return "Missed win";
  return `${gradeName(verdict.grade)} ${signedPoints(-verdict.loss)}`;
}

/** The played move against the best. It gives their difference, as two chances may round alike. */
export function verdictText(verdict: ReviewMoveResponse): string {
  const { played, best, then, grade, loss } = verdict;
  if (!played?.move || !best?.move) return "";
  const name = moveName(played.move);
  if (grade === Grade.BEST) return `${name}. ${played.explanation?.text ?? ""}`;
  if (missesWin(verdict))
    return `${name} passed up a win with ${moveName(then?.move ?? best.move)}.`;
  const points = Math.round(100 * loss);
  const cost = points === 0 ? "under a point" : counted(points, "point");
  return `${name} cost ${cost}. Best was ${betterPlay(name, best, then)}`;
}

/** After an exchange, the gain lies in the move that follows it. */
function betterPlay(played: string, best: RatedMove, then?: RatedMove): string {
  const explained = ({ move, explanation }: RatedMove) =>
    `${move && moveName(move)}. ${explanation?.text ?? ""}`;
  if (best.move?.kind !== MoveKind.EXCHANGE) return explained(best);
  const exchange = `to exchange the dead ${shortCard(best.move.card)}`;
  if (!then?.move) return `${exchange}.`;
  if (moveName(then.move) === played) return `${exchange} first.`;
  return `${exchange}, then ${explained(then)}`;
}
