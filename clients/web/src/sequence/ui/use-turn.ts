import { useLayoutEffect, useState } from "preact/hooks";
import { type Move, MoveKind } from "sequence-opponent";
import { isJack } from "../deck";
import { litMoves, type Pick, pickForCell } from "../picking";
import type { Session, SessionState } from "../session";
import { cellName, shortCard } from "../words";
import { hintLine } from "./hint";

export interface Turn {
  pick?: Pick;
  lit: number[];
  hinting: boolean;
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
  /** A cell that was tapped in vain. */
  missed?: number;
  hinting?: boolean;
}

/** The human's move while it is being put together. */
export function useTurn(session: Session, { table, legal, advice }: SessionState): Turn {
  const [draft, setDraft] = useState<Draft>({});
  useLayoutEffect(() => setDraft({}), [table]);

  const { pick, missed, hinting = false } = draft;
  const hand = table?.hands[0] ?? [];
  const moves = legal?.moves ?? [];
  const card = pick && hand[pick.slot];
  const lit = litMoves(moves, hand, pick);
  const exchanges = moves.filter((move) => move.kind === MoveKind.EXCHANGE);
  const exchange = exchanges.find((move) => move.card === card);
  const pass = moves.find((move) => move.kind === MoveKind.PASS);
  const cellFree = exchange ?? pass;

  function prompt(): string {
    if (missed !== undefined) return `None of your cards plays on ${cellName(missed)}.`;
    if (hinting && !advice) return "Looking for your best move…";
    if (hinting && advice && (!card || card === advice.move?.card)) return hintLine(advice);
    if (card) return promptFor(card);
    if (pass) return "Your turn, but none of your cards can be played.";
    if (exchanges.length > 0) return "Your turn. You may exchange a dead card: pick it.";
    return "Your turn. Pick a card or a cell.";
  }

  function promptFor(picked: string): string {
    const name = shortCard(picked);
    if (exchange) return `${name} is dead: its cells are taken.`;
    if (legal?.deadCards.includes(picked)) return `${name} is dead, and cannot be exchanged now.`;
    if (lit.length === 0) return `${name} has nowhere to go just now.`;
    const removes = lit[0]?.kind === MoveKind.REMOVE;
    if (pick?.cell !== undefined) {
      return `Pick ${cellName(pick.cell)} again to ${removes ? "clear it with" : "play"} ${name}.`;
    }
    if (removes) return `${name} removes a rival's chip: pick a lit one.`;
    return isJack(picked) ? `${name} is wild: pick any empty cell.` : `Play ${name} on a lit cell.`;
  }

  return {
    pick: legal && pick,
    lit: lit.flatMap(({ cell }) => cell ?? []),
    hinting: hinting && legal !== undefined,
    prompt: prompt(),
    offer: cellFree && {
      label: exchange ? "Exchange" : "Pass",
      take: () => session.play(cellFree, pick?.slot ?? 0),
    },
    pickCard(slot) {
      const again = pick?.slot === slot && pick.cell === undefined;
      setDraft({ hinting, pick: again ? undefined : { slot } });
    },
    pickCell(cell) {
      if (!legal) return;
      const move = lit.find((candidate) => candidate.cell === cell);
      if (move && pick) return session.play(move, pick.slot);
      const found = pickForCell(moves, hand, cell);
      setDraft({ hinting, pick: found, missed: found ? undefined : cell });
    },
    pickMove(move) {
      const slot = hand.indexOf(move.card);
      setDraft({ hinting, pick: slot < 0 ? undefined : { slot, cell: move.cell } });
    },
    toggleHint: () => setDraft({ hinting: !hinting }),
    clear: () => setDraft({}),
  };
}
