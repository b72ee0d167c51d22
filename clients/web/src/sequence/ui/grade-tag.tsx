import type { JSX } from "preact";
import { Grade, type ReviewMoveResponse } from "sequence-opponent";
import { gradeName } from "../verdicts";

/** The class that gives a grade its colour. */
export const gradeClass = ({ grade }: ReviewMoveResponse): string => Grade[grade].toLowerCase();

export function GradeTag({ verdict }: { verdict: ReviewMoveResponse }): JSX.Element {
  return <span class={`grade ${gradeClass(verdict)}`}>{gradeName(verdict)}</span>;
}
