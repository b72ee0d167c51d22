// What the opponents say at the table. It comes from a move's public facts, so it gives no card away.

import { FactKind, type PlayedMove, Style } from "sequence-opponent";
import { isHumans, ownTeam, type Settings, teamOf } from "./settings";
import type { Table } from "./table";

export interface Remark {
  seat: number;
  text: string;
}

interface Lines {
  /** Of the player's move. */
  reply: string;
  /** Of its own, unless its style has a line. */
  plain: string;
  styled?: Partial<Record<Style, string>>;
}

const LINES: Partial<Record<FactKind, Lines>> = {
  [FactKind.ONE_FROM_WINNING]: {
    reply: "That is too close for comfort.",
    plain: "One more, and the game is mine.",
    styled: { [Style.BUILDER]: "All according to plan.", [Style.GAMBLER]: "I feel lucky." },
  },
  [FactKind.DOUBLE_THREAT]: {
    reply: "Two ways at once? Clever.",
    plain: "Two ways to finish. Pick one.",
    styled: { [Style.BUILDER]: "Brick by brick: two ways now." },
  },
  [FactKind.BLOCKS_FOUR]: {
    reply: "I needed that cell.",
    plain: "Not so fast.",
    styled: {
      [Style.BLOCKER]: "Nothing gets past me.",
      [Style.BUILDER]: "I hate to stop building.",
    },
  },
  [FactKind.BREAKS_FOUR]: {
    reply: "Ouch. I was so close.",
    plain: "That chip had to go.",
    styled: { [Style.BLOCKER]: "Back to the start with you." },
  },
  [FactKind.SPENDS_JACK]: {
    reply: "Was that worth such a card?",
    plain: "I hope that was worth it.",
    styled: { [Style.GAMBLER]: "Cards are for playing!" },
  },
};

/** On the most important fact that has a line. `table` is the one after the move. */
export function remarkOn(
  settings: Settings,
  table: Table,
  played?: PlayedMove,
): Remark | undefined {
  const lines = played?.explanation?.facts.map(({ kind }) => LINES[kind]).find(Boolean);
  if (!played || !lines || table.seat === undefined) return undefined;
  if (!isHumans(settings, teamOf(settings, played.seat))) {
    const style = table.seats[played.seat]?.computer?.style ?? Style.UNSPECIFIED;
    return { seat: played.seat, text: lines.styled?.[style] ?? lines.plain };
  }
  // With more teams, the one that is next may not be the one that was hurt.
  const answers = settings.teams === 2 && teamOf(settings, table.seat) !== ownTeam(settings);
  return answers ? { seat: table.seat, text: lines.reply } : undefined;
}
