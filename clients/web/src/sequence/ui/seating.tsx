import type { JSX } from "preact";
import { Segments, Select } from "../../common/controls";
import { MAX_PLAYERS, type Settings, teamSize, teamsInOrder } from "../settings";

export function Seating(props: {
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
    <div class="pair seating">
      <Segments
        label="Teams"
        options={[
          [2, "2"],
          [3, "3"],
          [4, "4"],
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
