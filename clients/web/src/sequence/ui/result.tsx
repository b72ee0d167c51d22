import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, classes } from "../../common/controls";
import { HASHES, route } from "../../common/route";
import { useStored } from "../../common/store";
import { useTapGuard } from "../../common/use-tap-guard";
import { type Game, isTallied } from "../game";
import type { Review } from "../review";
import { deal } from "../saves";
import { colourOf, isHumans, isMatched, teamSize } from "../settings";
import { columnOf, matchedStrength, NO_SCORE, noteStrength, tally } from "../tally";
import { counted, levelName, resultLine } from "../words";
import { Chip } from "./chip";
import { Story } from "./summary";

const CONFETTI = 28;

interface Props {
  game: Game;
  result: number | "draw";
  turns: number;
  review?: Review;
}

export function Result({ game, result, turns, review }: Props): JSX.Element {
  const { settings } = game;
  // The focus reads the result out, and leaves the buttons one Tab away.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const offersMatch =
    isTallied(game) && teamSize(settings, settings.seat) === 1 && !isMatched(settings.rival);
  const strength = offersMatch ? review?.sides[0]?.strength : undefined;
  useEffect(() => {
    if (strength) noteStrength(strength);
  }, [strength]);
  function matchMe(start: number): void {
    matchedStrength.save(start);
    deal({ ...settings, rival: { strength: start, matched: true } });
  }

  return (
    <section class={classes("result", useTapGuard())} aria-label="Result">
      <div class="verdict">
        {result !== "draw" && <Chip colour={colourOf(settings, result)} locked />}
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {resultLine(settings, result)}
          </h2>
          <p class="note">
            {result === "draw" ? "Stalled after" : "In"} {counted(turns, "turn")}.{" "}
            {!settings.watching && <TallyNote game={game} />}
          </p>
        </div>
      </div>
      {!game.retry && (
        <>
          <Story game={game} result={result} review={review} />
          <div class="actions">
            <Button onClick={() => route.enter(HASHES.review)}>Review the game</Button>
            {offersMatch && (
              <Button idle={!strength} onClick={() => strength && matchMe(strength)}>
                Match me
              </Button>
            )}
            {!game.opened && (
              <Button primary onClick={() => deal(settings)}>
                {settings.watching ? "Watch another" : "Play again"}
              </Button>
            )}
          </div>
        </>
      )}
      {result !== "draw" && isHumans(settings, result) && <Confetti />}
    </section>
  );
}

function TallyNote({ game }: { game: Game }): JSX.Element {
  const { rival } = game.settings;
  const { won, lost } = useStored(tally)[columnOf(rival)] ?? NO_SCORE;
  const next = useStored(matchedStrength);
  if (game.retry) return <>A second try is not tallied.</>;
  if (game.opened) return <>A game from a file is not tallied.</>;
  if (game.endings > 1) return <>The tally keeps this game's first result, from before the undo.</>;
  if ("level" in rival || !rival.matched) {
    const against = "level" in rival ? `Against ${levelName(rival.level)}` : "On the dial";
    return <>{`${against}: ${won} won, ${lost} lost.`}</>;
  }
  if (next === rival.strength) return <>The dial stays at {next}.</>;
  return (
    <>{`The dial goes ${next > rival.strength ? "up" : "down"} from ${rival.strength} to ${next}.`}</>
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{ left: `${(piece * 37) % 100}%`, animationDelay: `${(piece * 173) % 1100}ms` }}
        />
      ))}
    </div>
  );
}
