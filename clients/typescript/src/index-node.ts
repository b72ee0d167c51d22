// The package's entry in Node, whose version 18 has no global `crypto`.

import { webcrypto } from "node:crypto";
import { Game as AnyGame } from "./game.js";

export * from "./index.js";

export class Game extends AnyGame {
  protected static override crypto = webcrypto as Crypto;
}
