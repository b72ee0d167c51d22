// A game as a file, which holds its record and nothing of the page's.

import { Code, ServiceError } from "sequence-opponent";
import { notices } from "../common/notices";
import { failureText } from "../service/failure";
import { view } from "./calls";
import type { Game, SavedRecord } from "./game";
import { watchedGame } from "./saves";
import { DEFAULT_SETTINGS } from "./settings";

/** More than a request holds, as a file may be spaced out. */
const MAX_FILE_BYTES = 1 << 20;

export function download({ record, opened }: Game): void {
  const text = JSON.stringify({ version: 1, ...record, ...opened });
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(text)}`;
  link.download = "sequence-game.json";
  link.click();
}

/** Shows the game in this tab, and leaves the player's own as it is. */
export async function open(file: File): Promise<void> {
  const refuse = (why: string) => notices.show(`${file.name} was not opened. ${why}`);
  if (file.size > MAX_FILE_BYTES) return refuse("It is too large for the record of a game.");
  try {
    watchedGame.save(await gameOf(JSON.parse(await file.text())));
  } catch (error) {
    const codes = [Code.InvalidArgument, Code.ResourceExhausted];
    if (error instanceof SyntaxError) refuse("It is not the record of a game, which is JSON.");
    else if (error instanceof ServiceError && codes.includes(error.code)) refuse(error.message);
    else refuse(failureText(error));
  }
}

/** The page has one player, who takes the first person's seat. The computer takes any others. */
async function gameOf(record: SavedRecord): Promise<Game> {
  const { seats, rules, position } = await view(record, undefined, new AbortController().signal);
  const person = seats.findIndex(({ computer }) => !computer);
  const settings = {
    ...DEFAULT_SETTINGS,
    watching: person < 0,
    teams: position.teams.length,
    players: seats.length,
    seat: Math.max(person, 0),
    rules,
  };
  const filled = record.seats?.map((seat, at) =>
    at === person ? seat : { ...seat, computer: seat.computer ?? {} },
  );
  return {
    settings,
    record: { ...record, seats: filled },
    endings: 0,
    opened: { seats: record.seats },
    paused: person < 0,
  };
}
