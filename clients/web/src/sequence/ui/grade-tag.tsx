import type { JSX } from "preact";
import type { Grade } from "sequence-opponent";
import { gradeName } from "../words";

export function GradeTag({ grade }: { grade: Grade }): JSX.Element {
  return <span class={`grade ${gradeName(grade).toLowerCase()}`}>{gradeName(grade)}</span>;
}
