import type { JSX } from "preact";
import { classes } from "../../common/controls";
import type { Table } from "../game";
import { colourOf, isHuman, levelOf, type Settings, sequencesToWin, teamOf } from "../settings";
import { levelName, percent, teamName } from "../words";
import { Chip } from "./chip";

interface Props {
  settings: Settings;
  table: Table;
  chance?: number;
}

/** Who plays, whose turn it is, and how near each team is to winning. */
export function Teams({ settings, table, chance }: Props): JSX.Element {
  const { result } = table;
  const needed = sequencesToWin(settings);
  const finalChance = result === 0 ? 1 : result === "draw" ? undefined : 0;
  return (
    <section class="standing" aria-label="Teams">
      <ul class={classes("teams", settings.teams > 2 && "crowded")}>
        {table.teams.map(({ sequences }, team) => {
          const active = team === (result ?? teamOf(settings, table.seat));
          const level = levelName(levelOf(settings, team));
          const withPartners = settings.partners > 0 ? `with ${level}` : "";
          return (
            <li key={team} class={classes("team", active && "active")} aria-current={active}>
              <Chip colour={colourOf(settings, team)} />
              <span class="who">
                <b>{teamName(settings, team)}</b>
                <small>{isHuman(settings, team) ? withPartners : level}</small>
              </span>
              <span
                class="stars"
                role="img"
                aria-label={`${sequences.length} of ${needed} sequences`}
              >
                {Array.from({ length: needed }, (_, star) => (
                  <svg
                    key={star}
                    class={classes(star < sequences.length && "earned")}
                    viewBox="-11 -11 22 22"
                    aria-hidden="true"
                  >
                    <use href="#star" />
                  </svg>
                ))}
              </span>
            </li>
          );
        })}
      </ul>
      <ChanceBar settings={settings} chance={result === undefined ? chance : finalChance} />
    </section>
  );
}

function ChanceBar({ settings, chance }: Omit<Props, "table">): JSX.Element {
  const whose = isHuman(settings, 0) ? "Your" : `${teamName(settings, 0)}'s`;
  return (
    <p class={`chance ${settings.colour}`}>
      <span>{whose} chance</span>
      <span class="track" aria-hidden="true">
        <span style={{ width: percent(chance ?? 0) }} />
      </span>
      <b>{chance === undefined ? "–" : percent(chance)}</b>
    </p>
  );
}
