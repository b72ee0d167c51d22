import type { JSX } from "preact";

// In hundredths of the board's width.
const ROOM = 26;
const LARGEST = 18;
const SMALLEST = 4;

/** A symbol, as large as fits its square on one line. Only a long text wraps. */
export function Mark({ text }: { text: string }): JSX.Element {
  const size = Math.min(LARGEST, ROOM / widthInEms(text));
  return (
    <b
      class={size < SMALLEST ? "wordy" : undefined}
      style={{ fontSize: `${Math.max(size, SMALLEST)}cqw` }}
    >
      {text}
    </b>
  );
}

/** Measured, since a string's length says little: a flag is four units long, and "WW" is two. */
function widthInEms(text: string): number {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return text.length;
  canvas.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return canvas.measureText(text).width / 100;
}
