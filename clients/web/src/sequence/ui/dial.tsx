import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Level, LevelInfo } from "sequence-opponent";
import { type Options, Segments } from "../../common/controls";
import { isMatched, LEVELS, type Opponent } from "../settings";
import { MAX_STRENGTH, matchedStrength } from "../tally";
import { levelName } from "../words";

export const LEVEL_OPTIONS: Options<Level> = LEVELS.map((level) => [level, levelName(level)]);

interface Props {
  value: Opponent;
  levels: LevelInfo[];
  /** "Match me" is on offer. */
  matchable: boolean;
  onChange: (opponent: Opponent) => void;
}

/** The opponent's strength, with the levels as named stops. */
export function Dial({ value, levels, matchable, onChange }: Props): JSX.Element {
  const id = useId();
  const matched = matchable && isMatched(value);
  const level = "level" in value ? value.level : undefined;
  const info = levels.find((candidate) => candidate.level === level);
  const strength = "strength" in value ? value.strength : info?.strength;

  // Two levels may share a stop, and the dial then comes back to the one that it left.
  const lastLevel = useRef(level);
  lastLevel.current = level ?? lastLevel.current;

  function turnTo(strength: number): void {
    const stops = levels.filter((candidate) => candidate.strength === strength);
    const stop = stops.find((candidate) => candidate.level === lastLevel.current) ?? stops[0];
    onChange(stop ? { level: stop.level } : { strength, matched: false });
  }

  function description(): string | undefined {
    if (matched) return "The dial goes up when you win and down when you lose.";
    return level ? info?.description : "It slips as people do, and more often as the number falls.";
  }

  return (
    <div class="dial">
      <Segments<Level | "matched">
        label="Opponent's level"
        options={matchable ? [...LEVEL_OPTIONS, ["matched", "Match me"]] : LEVEL_OPTIONS}
        value={matched ? "matched" : level}
        onChange={(stop) =>
          onChange(
            stop === "matched"
              ? { strength: matchedStrength.load(), matched: true }
              : { level: stop },
          )
        }
      />
      <div class="strength">
        <label for={id}>Strength</label>
        <input
          id={id}
          type="range"
          min={1}
          max={MAX_STRENGTH}
          list={`${id}-stops`}
          value={strength}
          onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
        />
        <b aria-hidden="true">{strength}</b>
        <datalist id={`${id}-stops`}>
          {levels.map((stop) => (
            <option key={stop.level} value={stop.strength} />
          ))}
        </datalist>
      </div>
      <p class="note">{description()}</p>
    </div>
  );
}
