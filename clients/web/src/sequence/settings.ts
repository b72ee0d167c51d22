import { DeadCards, Level, RemovingJacks, Sharing } from "sequence-opponent";

export const COLOURS = ["blue", "red", "green"] as const;
export type Colour = (typeof COLOURS)[number];

export const LEVELS = [Level.BEGINNER, Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT];

export interface HouseRules {
  removingJacks: RemovingJacks;
  /** 0 leaves it to the number of teams. */
  sequencesToWin: number;
  deadCards: DeadCards;
  sharing: Sharing;
  breakableSequences: boolean;
}

/** The page always looks over the shoulder of seat 0, which belongs to team 0. */
export interface Settings {
  /** The computer plays seat 0 too. */
  watching: boolean;
  rivalLevel: Level;
  /** The level of the computer's seats in team 0. */
  ownLevel: Level;
  colour: Colour;
  starter: "us" | "them" | "anyone";
  teams: number;
  partners: number;
  rules: HouseRules;
}

export const DEFAULT_SETTINGS: Settings = {
  watching: false,
  rivalLevel: Level.MEDIUM,
  ownLevel: Level.HARD,
  colour: "blue",
  starter: "us",
  teams: 2,
  partners: 0,
  rules: {
    removingJacks: RemovingJacks.ONE_EYED,
    sequencesToWin: 0,
    deadCards: DeadCards.ONE_PER_TURN,
    sharing: Sharing.ONE_CELL,
    breakableSequences: false,
  },
};

export const playersOf = (settings: Settings): number => settings.teams * (settings.partners + 1);

export const teamOf = (settings: Settings, seat: number): number => seat % settings.teams;

export const isHuman = (settings: Settings, seat: number): boolean =>
  seat === 0 && !settings.watching;

export const levelOf = (settings: Settings, team: number): Level =>
  team === 0 ? settings.ownLevel : settings.rivalLevel;

export function colourOf(settings: Settings, team: number): Colour {
  const others = COLOURS.filter((colour) => colour !== settings.colour);
  return others[team - 1] ?? settings.colour;
}

// The next two only word the page: the service says who has won and what a jack may do.

export const sequencesToWin = (settings: Settings): number =>
  settings.rules.sequencesToWin || (settings.teams === 2 ? 2 : 1);

export function removingJacksOf({ removingJacks }: HouseRules): string[] {
  if (removingJacks === RemovingJacks.RED) return ["JH", "JD"];
  return removingJacks === RemovingJacks.BLACK ? ["JS", "JC"] : ["JS", "JH"];
}
