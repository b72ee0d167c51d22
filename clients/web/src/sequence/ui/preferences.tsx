import type { JSX } from "preact";
import { Checkbox, Select } from "../../common/controls";
import { useStored } from "../../common/store";
import { PACES_MS, type Pace, pace, tableTalk, warnOfFours } from "../preferences";
import { LEVELS } from "../settings";
import { type Column, gamesIn, matchedStrength, tally } from "../tally";
import { capitalised, levelName } from "../words";

/** What outlasts a game: the warning, the talk, the computer's pace and the tally. */
export function Preferences(): JSX.Element {
  return (
    <section class="preferences" aria-label="Preferences and tally">
      <Checkbox
        label="Warn me when a rival lacks one chip"
        value={useStored(warnOfFours)}
        onChange={(wanted) => warnOfFours.save(wanted)}
      />
      <Checkbox
        label="Let the opponents talk"
        value={useStored(tableTalk)}
        onChange={(wanted) => tableTalk.save(wanted)}
      />
      <Select
        label="Computer's pace"
        options={(Object.keys(PACES_MS) as Pace[]).map((name) => [name, capitalised(name)])}
        value={useStored(pace)}
        onChange={(chosen) => pace.save(chosen)}
      />
      <Tally />
    </section>
  );
}

function Tally(): JSX.Element | null {
  const scores = useStored(tally);
  const columns: [Column, string][] = [
    ...LEVELS.map((level): [Column, string] => [level, levelName(level)]),
    ["dial", "Other strengths"],
    ["matched", `Match me, now ${useStored(matchedStrength)}`],
  ];
  if (Object.keys(scores).length === 0) return null;
  return (
    <div class="tally">
      <h2>Games won</h2>
      <dl>
        {columns.map(([column, name]) => {
          const score = scores[column];
          return (
            score && (
              <div key={column}>
                <dt>{name}</dt>
                <dd>
                  {score.won} of {gamesIn(score)}
                </dd>
              </div>
            )
          );
        })}
      </dl>
    </div>
  );
}
