// What a card does, and what it is called. It is an ordinary one such as "TS", or has a name of its own.

import { RemovingJacks, type Rules } from "sequence-opponent";

const SUITS: Record<string, { name: string; symbol: string }> = {
  S: { name: "spades", symbol: "♠" },
  H: { name: "hearts", symbol: "♥" },
  D: { name: "diamonds", symbol: "♦" },
  C: { name: "clubs", symbol: "♣" },
};
const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** Keeps phones from drawing a suit as an emoji. */
const AS_TEXT = "\uFE0E";

/** No two are alike in both outline and colour. */
export const PICTURES = new Map(
  Object.entries({
    ant: "🐜",
    bee: "🐝",
    butterfly: "🦋",
    cow: "🐄",
    crab: "🦀",
    duck: "🦆",
    elephant: "🐘",
    fish: "🐠",
    fox: "🦊",
    frog: "🐸",
    giraffe: "🦒",
    lion: "🦁",
    octopus: "🐙",
    owl: "🦉",
    panda: "🐼",
    penguin: "🐧",
    pig: "🐷",
    snail: "🐌",
    whale: "🐳",
    unicorn: "🦄",
    dragon: "🐉",
  }),
);

export const suitOf = (card: string): string | undefined => /^[2-9TJQKA]([SHDC])$/.exec(card)?.[1];

export const rankOf = (card: string): string => card.charAt(0).replace("T", "10");

/** "10♠" or "Lion" */
export function shortCard(card: string): string {
  const suit = SUITS[suitOf(card) ?? ""];
  return suit
    ? rankOf(card) + suit.symbol + AS_TEXT
    : card.replace(/^[a-z]/, (first) => first.toUpperCase());
}

/** "queen of hearts" */
export function longCard(card: string): string {
  const suit = SUITS[suitOf(card) ?? ""];
  return suit ? `${RANKS[card.charAt(0)] ?? card.charAt(0)} of ${suit.name}` : card;
}

export type Job = "wild" | "remove";

/** The jacks that have this job, or the special card that stands for them. */
export function jacksOf({ customCards, removingJacks }: Rules, job: Job): string[] {
  if (customCards) return [customCards[job].trim()].filter(Boolean);
  const removing =
    removingJacks === RemovingJacks.RED
      ? "HD"
      : removingJacks === RemovingJacks.BLACK
        ? "SC"
        : "SH";
  return [..."SHDC"]
    .filter((suit) => removing.includes(suit) === (job === "remove"))
    .map((suit) => `J${suit}`);
}

/** None for a plain card. */
export const jobOf = (rules: Rules, card = ""): Job | undefined =>
  (["wild", "remove"] as const).find((job) => jacksOf(rules, job).includes(card));

export const jackWord = ({ customCards }: Rules): string => (customCards ? "special card" : "jack");
