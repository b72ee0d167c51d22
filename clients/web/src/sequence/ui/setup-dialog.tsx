import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DeadCards, type LevelInfo, RemovingJacks, Sharing } from "sequence-opponent";
import { Button, Dialog, type Options, Segments, Select } from "../../common/controls";
import { COLOURS, DEFAULT_SETTINGS, type HouseRules, LEVELS, type Settings } from "../settings";
import { capitalised, levelName } from "../words";
import { Chip } from "./chip";

/** Makes the props that tie a control to one field of `record`. */
function binder<Fields>(record: Fields, onChange: (record: Fields) => void) {
  return <Key extends keyof Fields>(key: Key, label: string, options: Options<Fields[Key]>) => ({
    label,
    options,
    value: record[key],
    onChange: (value: Fields[Key]) => onChange({ ...record, [key]: value }),
  });
}

interface Props {
  initial: Settings;
  levels: LevelInfo[];
  onStart: (settings: Settings) => void;
  onClose: () => void;
}

export function SetupDialog({ initial, levels, onStart, onClose }: Props): JSX.Element {
  const [settings, setSettings] = useState(initial);
  const bind = binder(settings, setSettings);
  const { watching } = settings;
  const levelOptions = LEVELS.map((level) => [level, levelName(level)] as const);
  const colour = capitalised(settings.colour);
  return (
    <Dialog title="New game" onClose={onClose}>
      <div class="form">
        <Segments
          {...bind("watching", "Game", [
            [false, "Play"],
            [true, "Watch two levels"],
          ])}
        />
        <div>
          <Segments {...bind("rivalLevel", "Opponent's level", levelOptions)} />
          <p class="note">
            {levels.find(({ level }) => level === settings.rivalLevel)?.description}
          </p>
        </div>
        {(watching || settings.partners > 0) && (
          <Segments
            {...bind("ownLevel", watching ? `${colour}'s level` : "Partners' level", levelOptions)}
          />
        )}
        <Segments
          {...bind(
            "colour",
            watching ? "Colour to follow" : "Your colour",
            COLOURS.map((option) => [
              option,
              <>
                <Chip colour={option} /> {capitalised(option)}
              </>,
            ]),
          )}
        />
        <Segments
          {...bind("starter", "Who starts", [
            ["us", watching ? colour : "You"],
            ["them", "Opponent"],
            ["anyone", "At random"],
          ])}
        />
        <div class="pair">
          <Segments
            {...bind("teams", "Teams", [
              [2, "2"],
              [3, "3"],
            ])}
          />
          <Segments
            {...bind("partners", "Computer partners", [
              [0, "None"],
              [1, "1"],
              [2, "2"],
            ])}
          />
        </div>
        <details
          open={
            JSON.stringify(initial.rules) !== JSON.stringify(DEFAULT_SETTINGS.rules) || undefined
          }
        >
          <summary>House rules</summary>
          <HouseRulesForm
            rules={settings.rules}
            onChange={(rules) => setSettings({ ...settings, rules })}
          />
        </details>
        <Button primary onClick={() => onStart(settings)}>
          Deal
        </Button>
      </div>
    </Dialog>
  );
}

/** The first option of each is the printed rule. */
function HouseRulesForm(props: {
  rules: HouseRules;
  onChange: (rules: HouseRules) => void;
}): JSX.Element {
  const bind = binder(props.rules, props.onChange);
  return (
    <div class="house-rules">
      <Select
        {...bind("sequencesToWin", "Sequences to win", [
          [0, "2, or 1 with three teams"],
          ...[1, 2, 3, 4].map((count) => [count, `${count}`] as const),
        ])}
      />
      <Select
        {...bind("removingJacks", "Jacks that remove", [
          [RemovingJacks.ONE_EYED, "One-eyed"],
          [RemovingJacks.RED, "Red"],
          [RemovingJacks.BLACK, "Black"],
        ])}
      />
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
          [Sharing.CORNER_ONLY, "Only a corner"],
        ])}
      />
      <Select
        {...bind("breakableSequences", "Locked chips", [
          [false, "Are safe"],
          [true, "Can be removed"],
        ])}
      />
    </div>
  );
}
