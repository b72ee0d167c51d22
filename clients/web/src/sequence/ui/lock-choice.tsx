import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Rules, SequenceChoice } from "sequence-opponent";
import { Button, Segments } from "../../common/controls";
import { lineName } from "../boards";

interface Props {
  rules: Rules;
  choices: SequenceChoice[];
  /** The choice that the board shows. */
  option: number;
  onOption: (option: number) => void;
  onLock: (choice: SequenceChoice) => void;
}

/** Which cells of a longer run to lock. */
export function LockChoice({ rules, choices, option, onOption, onLock }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.querySelector("input")?.focus(), []);
  const choice = choices[option];
  return (
    <div class="lock-choice" ref={root}>
      <Segments
        label="Cells to lock"
        options={choices.map(({ sequences }, index) => [
          index,
          sequences.map((line) => lineName(rules, line)).join(" + "),
        ])}
        value={option}
        onChange={onOption}
      />
      <Button primary onClick={() => choice && onLock(choice)}>
        Lock these
      </Button>
    </div>
  );
}
