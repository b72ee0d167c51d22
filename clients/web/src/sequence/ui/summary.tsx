// Luck and skill over a whole game, in words and in figures.

import type { JSX } from "preact";
import type { Game } from "../game";
import type { Review } from "../review";
import { colourOf } from "../settings";
import { luckName, storyOf } from "../story";
import { capitalised, teamName } from "../words";
import { Chip } from "./chip";

interface Props {
  game: Game;
  result: number | "draw";
  review?: Review;
}

/** Keeps its room while the review is on its way. */
export function Story({ game, result, review }: Props): JSX.Element {
  const story = review && storyOf(game.settings, review, result === "draw");
  return (
    <p class="story" aria-live="polite">
      <b>{story?.headline}</b> {story?.text}
    </p>
  );
}

export function Summary({ game, result, review }: Required<Props>): JSX.Element {
  const { settings } = game;
  return (
    <section class="summary panel" aria-label="Luck and skill">
      <Story game={game} result={result} review={review} />
      <table>
        <thead>
          <tr>
            {["Side", "Played like", "Accuracy", "Luck", `${capitalised(review.jackWord)}s`].map(
              (name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {review.sides.map(({ team, strength, accuracy, luck, jacks }) => (
            <tr key={team}>
              <th scope="row">
                <Chip colour={colourOf(settings, team)} /> {teamName(settings, team)}
              </th>
              <td>{strength ?? "–"}</td>
              <td>{Math.round(accuracy)}</td>
              <td>{luck === undefined ? "–" : luckName(luck)}</td>
              <td>{jacks}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        “Played like” is a strength on the dial, and rough after one game. Accuracy is out of 100.
        Luck is how much the cards drawn helped, beside average ones. A mistake costs points of the
        chance of winning.
      </p>
    </section>
  );
}
