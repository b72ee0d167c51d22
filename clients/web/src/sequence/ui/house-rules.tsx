import type { JSX } from "preact";
import { Corners, DeadCards, RemovingJacks, Sharing } from "sequence-opponent";
import { binder, Select } from "../../common/controls";
import { DEFAULT_SETTINGS, type HouseRules } from "../settings";

interface Props {
  rules: HouseRules;
  /** Its deck has no jacks, and one sequence wins. */
  childrens: boolean;
  onChange: (rules: HouseRules) => void;
}

/** The first option of each is the printed rule. */
export function HouseRulesForm({ rules, childrens, onChange }: Props): JSX.Element {
  const bind = binder(rules, onChange);
  const names = Object.keys(rules) as (keyof HouseRules)[];
  const changed = names.filter((name) => rules[name] !== DEFAULT_SETTINGS.rules[name]).length;

  function reveal({ currentTarget }: JSX.TargetedEvent<HTMLDetailsElement>): void {
    if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
  }

  return (
    <details class="house-rules" onToggle={reveal}>
      <summary>
        House rules <small>{changed > 0 ? `${changed} changed` : "as printed"}</small>
      </summary>
      <div>
        <Select
          {...bind("sequencesToWin", "Sequences to win", [
            [0, childrens ? "As printed: 1" : "2, or 1 with more teams"],
            ...[1, 2, 3, 4].map((count) => [count, `${count}`] as const),
          ])}
        />
        {!childrens && (
          <Select
            {...bind("removingJacks", "Jacks that remove", [
              [RemovingJacks.ONE_EYED, "One-eyed"],
              [RemovingJacks.RED, "Red"],
              [RemovingJacks.BLACK, "Black"],
            ])}
          />
        )}
        <Select
          {...bind("deadCards", "Dead cards", [
            [DeadCards.ONE_PER_TURN, "Exchange one a turn"],
            [DeadCards.UNLIMITED, "Exchange any number"],
            [DeadCards.ENDS_TURN, "An exchange is the turn"],
            [DeadCards.KEPT, "No exchange"],
          ])}
        />
        <Select
          {...bind("sharing", "Sequences may share", [
            [Sharing.ONE_CELL, "Any one cell"],
            [Sharing.CROSSING, "A cell where they cross"],
            [Sharing.CORNER_ONLY, "Only a corner"],
            [Sharing.NONE, "Nothing"],
            [Sharing.ANY, "Anything"],
          ])}
        />
        <Select
          {...bind("corners", "Corners", [
            [Corners.FREE, "Count for everyone"],
            [Corners.BLOCKED, "Count for nobody"],
          ])}
        />
        <Select
          {...bind("breakableSequences", "Locked chips", [
            [false, "Are safe"],
            [true, "Can be removed"],
          ])}
        />
      </div>
    </details>
  );
}
