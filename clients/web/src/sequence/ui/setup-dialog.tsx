import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LevelInfo } from "sequence-opponent";
import { Button, binder, Segments, Select } from "../../common/controls";
import { Dialog } from "../../common/dialog";
import { useStored } from "../../common/store";
import { playedGame } from "../saves";
import { COLOURS, MAX_PLAYERS, type Settings, teamSize, teamsInOrder } from "../settings";
import { withMatchedRival } from "../tally";
import { capitalised } from "../words";
import { Chip } from "./chip";
import { Dial, LEVEL_OPTIONS } from "./dial";
import { HouseRulesForm } from "./house-rules";

interface Props {
  initial: Settings;
  levels: LevelInfo[];
  onStart: (settings: Settings) => void;
  onClose: () => void;
}

export function SetupDialog({ initial, levels, onStart, onClose }: Props): JSX.Element {
  const [settings, setSettings] = useState(() => withMatchedRival(initial));
  const bind = binder(settings, setSettings);
  const { watching } = settings;
  const colour = capitalised(settings.colour);
  const foot = (
    <>
      <GameInProgress watching={watching} />
      <Button primary onClick={() => onStart(settings)}>
        Deal
      </Button>
    </>
  );
  return (
    <Dialog title="New game" foot={foot} onClose={onClose}>
      <div class="form setup">
        <Segments
          {...bind("watching", "Game", [
            [false, "Play"],
            [true, "Watch"],
          ])}
        />
        <Dial
          value={settings.rival}
          levels={levels}
          matchable={!watching}
          onChange={(rival) => setSettings({ ...settings, rival })}
        />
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
        <Seating settings={settings} onChange={setSettings} />
        {(watching || teamSize(settings, settings.seat) > 1) && (
          <Segments
            {...bind("ownLevel", watching ? `${colour}'s level` : "Partners' level", LEVEL_OPTIONS)}
          />
        )}
        <HouseRulesForm
          rules={settings.rules}
          onChange={(rules) => setSettings({ ...settings, rules })}
        />
      </div>
    </Dialog>
  );
}

/** What dealing does to a game that the player has begun and not finished. */
function GameInProgress({ watching }: { watching: boolean }): JSX.Element | null {
  if (!useStored(playedGame)?.atStake) return null;
  if (watching) return <p class="note">Your own game is kept while you watch.</p>;
  return <p class="warning">Dealing ends your game in progress.</p>;
}

function Seating(props: {
  settings: Settings;
  onChange: (settings: Settings) => void;
}): JSX.Element {
  const { settings, onChange } = props;
  const lineUps = lineUpsOf(settings);
  const name = (lineUp: Settings) =>
    teamsInOrder(lineUp)
      .map((team) => teamSize(lineUp, team))
      .join(" v ");
  return (
    <div class="pair">
      <Segments
        label="Teams"
        options={[
          [2, "2"],
          [3, "3"],
        ]}
        value={settings.teams}
        onChange={(teams) => {
          const players = Math.min(MAX_PLAYERS, teams * teamSize(settings, settings.seat));
          onChange({ ...settings, teams, players, seat: 0 });
        }}
      />
      <Select
        label={settings.watching ? "Players" : "Players, yours first"}
        options={lineUps.map((lineUp) => [name(lineUp), name(lineUp)])}
        value={name(settings)}
        onChange={(chosen) =>
          onChange(lineUps.find((lineUp) => name(lineUp) === chosen) ?? settings)
        }
      />
    </div>
  );
}

/** Every number of players. Where the teams are unequal, the player may join a larger or a smaller. */
function lineUpsOf(settings: Settings): Settings[] {
  const { teams } = settings;
  const lineUps: Settings[] = [];
  for (let players = teams; players <= MAX_PLAYERS; players++) {
    if (players % teams > 0) lineUps.push({ ...settings, players, seat: teams - 1 });
    lineUps.push({ ...settings, players, seat: 0 });
  }
  return lineUps;
}
