import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../common/controls";
import { colourOf, isHuman, type Settings } from "../settings";
import { NO_SCORE, type Tally } from "../tally";
import { counted, levelName, resultLine } from "../words";
import { Chip } from "./chip";

const CONFETTI = 28;

interface Props {
  settings: Settings;
  result: number | "draw";
  turns: number;
  tally: Tally;
  onReview: () => void;
  onAgain: () => void;
}

export function Result({ settings, result, turns, tally, onReview, onAgain }: Props): JSX.Element {
  // The focus reads the result out, and leaves the two buttons one Tab away.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { won, lost } = tally[settings.rivalLevel] ?? NO_SCORE;
  return (
    <section class="result" aria-label="Result">
      <div class="verdict">
        {result !== "draw" && <Chip colour={colourOf(settings, result)} locked />}
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {resultLine(settings, result)}
          </h2>
          <p>
            {result === "draw" ? "Stalled after" : "In"} {counted(turns, "turn")}
          </p>
          {!settings.watching && (
            <p class="note">
              Against {levelName(settings.rivalLevel)}: {won} won, {lost} lost
            </p>
          )}
        </div>
      </div>
      <div class="actions">
        <Button onClick={onReview}>Review the game</Button>
        <Button primary onClick={onAgain}>
          {settings.watching ? "Watch another" : "Play again"}
        </Button>
      </div>
      {result !== "draw" && isHuman(settings, result) && <Confetti />}
    </section>
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{ left: `${(piece * 37) % 100}%`, animationDelay: `${(piece * 173) % 1100}ms` }}
        />
      ))}
    </div>
  );
}
