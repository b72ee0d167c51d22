import type { JSX } from "preact";
import { Corners, DeadCards, MAX_TURNS, type Rules, Sharing } from "sequence-opponent";
import { Dialog } from "../../common/dialog";
import { jacksOf, jackWord, longCard } from "../cards";
import { counted, lengthName } from "../words";
import { CardFace } from "./card-face";

const EXCHANGES: Partial<Record<DeadCards, string>> = {
  [DeadCards.ONE_PER_TURN]: "Once a turn you may exchange one for a new card, and then play.",
  [DeadCards.UNLIMITED]: "You may exchange any number of them for new cards, and then play.",
  [DeadCards.ENDS_TURN]: "You may exchange one for a new card, but that is your whole turn.",
  [DeadCards.KEPT]: "It stays in your hand until one of those cells is cleared.",
};

const CORNERS: Partial<Record<Corners, string>> = {
  [Corners.FREE]: "The four corners count as everyone's chip.",
  [Corners.BLOCKED]: "The four corners count for nobody.",
};

const SHARING: Partial<Record<Sharing, string>> = {
  [Sharing.ONE_CELL]: "Two of your sequences may share one cell.",
  [Sharing.CROSSING]: "Two of your sequences may share a cell only where they cross.",
  [Sharing.CORNER_ONLY]: "Two of your sequences may share a free corner, but no chip.",
  [Sharing.NONE]: "Two of your sequences may share no cell, not even a corner.",
  [Sharing.ANY]: "Every complete line counts, so one more chip in the row makes a second.",
};

/** The rules of the game in progress, house rules included. */
export function RulesDialog({
  rules,
  onClose,
}: {
  rules: Rules;
  onClose: () => void;
}): JSX.Element {
  const jack = jackWord(rules);
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="rules">
        <p class="lead">
          Be the first to make {counted(rules.sequencesToWin, "sequence")}: {lengthName(rules)} of
          your chips in a line, across, down or diagonally.
        </p>
        <h3>Your turn</h3>
        <p>
          Play a card, put a chip on an empty cell that shows it, and draw. If no card can be
          played, you pass.
        </p>
        <Jacks cards={jacksOf(rules, "wild")}>
          {`A wild ${jack} puts your chip on any empty cell.`}
        </Jacks>
        <Jacks
          cards={jacksOf(rules, "remove")}
        >{`A removing ${jack} takes a rival's chip off the board.`}</Jacks>
        <h3>Sequences</h3>
        <p>
          {CORNERS[rules.corners]} A sequence locks its chips,{" "}
          {rules.breakableSequences
            ? `though a ${jack} can still break it`
            : `and no ${jack} can remove them`}
          . {SHARING[rules.sharing]}{" "}
          {rules.sharing !== Sharing.ANY &&
            `With a longer row, you choose which ${lengthName(rules)} to lock.`}
        </p>
        <h3>Dead cards</h3>
        <p>A card is dead when all its cells are taken. {EXCHANGES[rules.deadCards]}</p>
        <h3>Draws</h3>
        <p>A game is drawn after {MAX_TURNS} turns, or as soon as nobody can win.</p>
        <h3>On the board</h3>
        <p>
          A gold dot marks a cell whose card you hold. A dark ring marks the last moves, and a
          dashed ring a chip that was just removed. Locked chips have a gold rim. A hint draws a
          purple outline around the line that it builds, and a dashed orange one around the line
          that it blocks. If you ask to be warned, an orange “!” marks where a rival could complete
          a sequence.
        </p>
        <h3>Keys</h3>
        <p>
          <kbd>Tab</kbd> reaches the board, the hand and the buttons. The arrows move over the board
          and <kbd>Enter</kbd> picks. <kbd>1</kbd> to <kbd>{Math.min(rules.handSize, 9)}</kbd> pick
          a card and <kbd>Esc</kbd> puts it back.
        </p>
      </div>
    </Dialog>
  );
}

function Jacks({ cards, children }: { cards: string[]; children: string }): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <div class="jacks">
      {cards.map((card) => (
        <div key={card} class="card" role="img" aria-label={longCard(card)}>
          <CardFace card={card} height={84} />
        </div>
      ))}
      <p>{children}</p>
    </div>
  );
}
