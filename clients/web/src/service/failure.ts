import { Code, ServiceError } from "sequence-opponent";
import { FAULT } from "#host";

/** What went wrong, in a player's words. The developers' panel has the service's own. */
export function failureText(error: unknown): string {
  if (!(error instanceof ServiceError)) {
    console.error(error);
    return "Something went wrong in the page. If it happens again, start a new game.";
  }
  if (error.code === Code.InvalidArgument) {
    return "The computer cannot make sense of this game. If it happens again, start a new one.";
  }
  return `${FAULT} Your game is safe.`;
}
