import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SequenceChoice } from "sequence-opponent";
import { Button, Segments } from "../../common/controls";
import { lineName } from "../words";

interface Props {
  choices: SequenceChoice[];
  /** The choice that the board shows. */
  option: number;
  onOption: (option: number) => void;
  onLock: (choice: SequenceChoice) => void;
}

/** Which five of six or more in a row to lock. */
export function LockChoice({ choices, option, onOption, onLock }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.querySelector("input")?.focus(), []);
  const choice = choices[option];
  return (
    <div class="lock-choice" ref={root}>
      <Segments
        label="Cells to lock"
        options={choices.map(({ sequences }, index) => [
          index,
          sequences.map(lineName).join(" + "),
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
