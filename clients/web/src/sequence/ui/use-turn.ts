import { useState } from "preact/hooks";
import { type Move, MoveKind, type Threat } from "sequence-opponent";
import { useStored } from "../../common/store";
import { useReply } from "../../service/use-reply";
import { cellName } from "../boards";
import { assess } from "../calls";
import { jobOf, shortCard } from "../cards";
import type { Game } from "../game";
import { type Hint, hintsOf, hintText } from "../hints";
import { litMoves, type Pick, pickForCell, whyNot } from "../picking";
import { warnOfFours } from "../preferences";
import type { Session, SessionState } from "../session";
import { ownTeam } from "../settings";
import type { Table } from "../table";
import { threatLine } from "../words";

export interface Turn {
  pick?: Pick;
  /** The human has yet to pick or ask anything. */
  untouched: boolean;
  lit: number[];
  hinting: boolean;
  /** Best first, and none unless they were asked for. */
  hints: Hint[];
  /** The one that is explained: that of the picked card, or else the best. */
  hint?: Hint;
  /** The rivals' fours, if the player wants to be warned. */
  threats: Threat[];
  /** What to do next, in a sentence. */
  prompt: string;
  /** A move that needs no cell. */
  offer?: { label: string; take: () => void };
  pickCard: (slot: number) => void;
  pickCell: (cell: number) => void;
  pickMove: (move: Move) => void;
  toggleHint: () => void;
  clear: () => void;
}

interface Draft {
  pick?: Pick;
  /** Why the last tap on a cell played nothing. */
  refusal?: string;
  hinting?: boolean;
}

/** The human's move while it is being put together. */
export function useTurn(session: Session, state: SessionState, game: Game, table: Table): Turn {
  const { legal, advice } = state;
  const { settings } = game;
  // A draft lasts for one turn, which has one list of legal moves.
  const [kept, keep] = useState<{ legal?: object; draft: Draft }>({ draft: {} });
  const { pick, refusal, hinting = false } = legal && kept.legal === legal ? kept.draft : {};
  const setDraft = (draft: Draft) => keep({ legal, draft });

  const assessed = useReply(useStored(warnOfFours) ? legal : undefined, (_, signal) =>
    assess(table, signal),
  );
  const threats = assessed.reply?.threats.filter(({ team }) => team !== ownTeam(settings)) ?? [];

  const { hand } = table.position;
  const moves = legal ?? [];
  const card = pick && hand[pick.slot];
  const lit = litMoves(table, moves, pick);
  const exchanges = moves.filter((move) => move.kind === MoveKind.EXCHANGE);
  const pass = moves.find((move) => move.kind === MoveKind.PASS);
  const hints = hinting && advice ? hintsOf(advice) : [];
  const hint = hints.find(
    ({ move }) => !pick || (move.card === card && move.cell === (pick.cell ?? move.cell)),
  );
  const exchange = exchanges.find((move) => move.card === (card ?? hint?.move.card));
  const withoutCell = exchange ?? pass;

  function prompt(): string {
    if (refusal) return card ? `${refusal} ${shortCard(card)} is still picked.` : refusal;
    if (hinting && !advice) return "Looking for your best move…";
    if (hint) return hintText(hint, pick !== undefined);
    if (card) return promptFor(card);
    if (pass) return "Your turn, but none of your cards can be played.";
    if (threats.length > 0) return `Your turn. ${threatLine(settings, table.rules, threats)}`;
    if (exchanges.length > 0) return "Your turn. You may exchange a dead card: pick it.";
    return "Your turn. Pick a card or a cell.";
  }

  function promptFor(picked: string): string {
    const name = shortCard(picked);
    if (exchange) return `${name} is dead: its cells are taken.`;
    if (table.deadCards.includes(picked)) return `${name} is dead, and cannot be exchanged now.`;
    if (lit.length === 0) return `${name} has nowhere to go just now.`;
    const removes = lit[0]?.kind === MoveKind.REMOVE;
    if (pick?.cell !== undefined) {
      return `Pick ${cellName(table.rules, pick.cell)} again to ${removes ? "clear it with" : "play"} ${name}.`;
    }
    if (removes) return `${name} removes a rival's chip: pick a lit one.`;
    return jobOf(table.rules, picked)
      ? `${name} is wild: pick any empty cell.`
      : `Play ${name} on a lit cell.`;
  }

  function pickCell(cell: number): void {
    if (!legal) return;
    const move = lit.find((candidate) => candidate.cell === cell);
    const found = pickForCell(table, moves, cell);
    // A slip onto a chip must not trade the picked card for a removing jack.
    const removes = (held?: string) => jobOf(table.rules, held) === "remove";
    const slip = card && !removes(card) && removes(found && hand[found.slot]);
    if (move && pick) session.play(move, pick.slot);
    else if (found && !slip) setDraft({ hinting, pick: found });
    else setDraft({ hinting, pick, refusal: whyNot(settings, table, cell, card) });
  }

  return {
    pick,
    untouched: !(pick || refusal || hinting),
    lit: lit.flatMap(({ cell }) => cell ?? []),
    hinting,
    hints,
    hint,
    threats,
    prompt: prompt(),
    offer: withoutCell && {
      label: exchange ? "Exchange" : "Pass",
      take: () => session.play(withoutCell, pick?.slot ?? withoutCell.handIndex ?? 0),
    },
    pickCard(slot) {
      const again = pick?.slot === slot && pick.cell === undefined;
      setDraft({ hinting, pick: again ? undefined : { slot } });
    },
    pickCell,
    pickMove(move) {
      const slot = hand.indexOf(move.card);
      setDraft({ hinting, pick: slot < 0 ? undefined : { slot, cell: move.cell } });
    },
    toggleHint: () => setDraft({ hinting: !hinting }),
    clear: () => setDraft({}),
  };
}
