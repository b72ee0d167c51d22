import type { JSX } from "preact";
import { Select } from "../../common/controls";
import { PACES_MS, type Pace, type Session, type SessionState } from "../session";
import { LEVELS } from "../settings";
import { NO_SCORE } from "../tally";
import { capitalised, levelName } from "../words";

/** What outlasts a game: the tally and the computer's pace. */
export function Preferences(props: { session: Session; state: SessionState }): JSX.Element {
  const { tally, pace } = props.state;
  return (
    <section class="preferences" aria-label="Tally and pace">
      <table class="tally">
        <caption>Games won, of those finished</caption>
        <thead>
          <tr>
            {LEVELS.map((level) => (
              <th key={level} scope="col">
                {levelName(level)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {LEVELS.map((level) => {
              const { won, lost, drawn } = tally[level] ?? NO_SCORE;
              const played = won + lost + drawn;
              return <td key={level}>{played > 0 ? `${won} of ${played}` : "–"}</td>;
            })}
          </tr>
        </tbody>
      </table>
      <Select
        label="Computer's pace"
        options={(Object.keys(PACES_MS) as Pace[]).map((name) => [name, capitalised(name)])}
        value={pace}
        onChange={(chosen) => props.session.setPace(chosen)}
      />
    </section>
  );
}
