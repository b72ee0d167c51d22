import type { JSX } from "preact";
import { classes } from "../../common/controls";
import {
  colourOf,
  isHumans,
  isMatched,
  ownTeam,
  type Settings,
  teamOf,
  teamsInOrder,
} from "../settings";
import type { Table } from "../table";
import { computerName, percent, teamName, whose } from "../words";
import { Chip } from "./chip";

interface Props {
  settings: Settings;
  table: Table;
  chance?: number;
}

/** Who plays, whose turn it is, and how near each team is to winning. */
export function Teams({ settings, table, chance }: Props): JSX.Element {
  const { result } = table;
  const needed = table.rules.sequencesToWin;
  const finalChance = result === ownTeam(settings) ? 1 : result === "draw" ? undefined : 0;
  return (
    <section class="standing" aria-label="Teams">
      <ul class={classes("teams", settings.teams > 2 && "three", settings.teams > 3 && "four")}>
        {teamsInOrder(settings).map((team) => {
          const active = team === (result ?? table.position.toMove);
          const computer = table.seats.find(
            (each, seat) => each.computer && teamOf(settings, seat) === team,
          )?.computer;
          const level =
            computer && `${isHumans(settings, team) ? "with " : ""}${computerName(computer)}`;
          return (
            <li key={team} class={classes("team", active && "active")} aria-current={active}>
              <Chip colour={colourOf(settings, team)} />
              <span class="who">
                <b>{teamName(settings, team)}</b>
                <Stars earned={table.position.teams[team]?.sequences.length ?? 0} needed={needed} />
                <small>{level}</small>
              </span>
            </li>
          );
        })}
      </ul>
      <ChanceBar settings={settings} chance={result === undefined ? chance : finalChance} />
    </section>
  );
}

/** One for each sequence that it takes to win. */
function Stars({ earned, needed }: { earned: number; needed: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${earned} of ${needed} sequences`}>
      {Array.from({ length: needed }, (_, star) => (
        <svg
          key={star}
          class={classes(star < earned && "earned")}
          viewBox="-11 -11 22 22"
          aria-hidden="true"
        >
          <use href="#star" />
        </svg>
      ))}
    </span>
  );
}

function ChanceBar({ settings, chance }: Omit<Props, "table">): JSX.Element {
  return (
    <p class={`chance ${settings.colour}`}>
      <span>{whose(teamName(settings, ownTeam(settings)))} chance</span>
      <span class="track" aria-hidden="true">
        <span style={{ width: percent(chance ?? 0) }} />
      </span>
      <b>{chance === undefined ? "–" : percent(chance)}</b>
      {isMatched(settings.rival) && <span class="matched">Match me is on</span>}
    </p>
  );
}
