import { Corners, DeadCards, Level, RemovingJacks, Sharing, type Style } from "sequence-opponent";

export const COLOURS = ["blue", "red", "green", "purple"] as const;
export type Colour = (typeof COLOURS)[number];

export const LEVELS = [Level.BEGINNER, Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT];

export const MAX_PLAYERS = 12;

/** A level, or a point on the dial, which "match me" moves after each game. */
export type Opponent = { level: Level } | { strength: number; matched: boolean };

export interface HouseRules {
  removingJacks: RemovingJacks;
  /** 0 leaves it to the number of teams. */
  sequencesToWin: number;
  deadCards: DeadCards;
  sharing: Sharing;
  corners: Corners;
  breakableSequences: boolean;
}

/** How the computer plays. */
export interface Players {
  rival: Opponent;
  /** The rival's, where it can have one. */
  style?: Style;
  /** The level of the computer's seats in the team of `seat`. */
  ownLevel: Level;
}

export interface Settings extends Players {
  /** The computer plays `seat` too. */
  watching: boolean;
  /** In place of the printed one. */
  board?: "children's";
  colour: Colour;
  starter: "us" | "them" | "anyone";
  teams: number;
  /** Seat s plays for team s % teams, so where teams are unequal the earlier ones are larger. */
  players: number;
  /** The seat whose hand the page shows. */
  seat: number;
  rules: HouseRules;
}

export const DEFAULT_SETTINGS: Settings = {
  watching: false,
  rival: { level: Level.MEDIUM },
  ownLevel: Level.HARD,
  colour: "blue",
  starter: "us",
  teams: 2,
  players: 2,
  seat: 0,
  rules: {
    removingJacks: RemovingJacks.ONE_EYED,
    sequencesToWin: 0,
    deadCards: DeadCards.ONE_PER_TURN,
    sharing: Sharing.ONE_CELL,
    corners: Corners.FREE,
    breakableSequences: false,
  },
};

export const teamOf = (settings: Settings, seat: number): number => seat % settings.teams;

export const ownTeam = (settings: Settings): number => teamOf(settings, settings.seat);

export const teamSize = ({ players, teams }: Settings, team: number): number =>
  Math.ceil((players - team) / teams);

/** In turn order, from the one that the page follows. */
export const teamsInOrder = ({ teams, seat }: Settings): number[] =>
  Array.from({ length: teams }, (_, place) => (seat + place) % teams);

export const isHuman = (settings: Settings, seat: number): boolean =>
  seat === settings.seat && !settings.watching;

export const isHumans = (settings: Settings, team: number): boolean =>
  team === ownTeam(settings) && !settings.watching;

export const isMatched = (opponent: Opponent): boolean => "matched" in opponent && opponent.matched;

/** Only a player who errs has one. */
export const takesStyle = (opponent: Opponent): boolean =>
  !("level" in opponent) || opponent.level <= Level.EASY;

export function colourOf(settings: Settings, team: number): Colour {
  const others = COLOURS.filter((colour) => colour !== settings.colour);
  return others[teamsInOrder(settings).indexOf(team) - 1] ?? settings.colour;
}
