import type { Conflict } from "./types.js";

/** Why a call failed. */
export type Cause =
  /** An option is unknown, or it or an argument has a wrong type or value. */
  | { kind: "argument" }
  /** The text is not one puzzle. Lines and columns count from 1. */
  | { kind: "unreadable"; line: number; column: number | null }
  /** A link holds something that may be a rule, and was not read. `read` lists all such. */
  | { kind: "incomplete" }
  /** No link can hold the puzzle. */
  | { kind: "unwritable" }
  /** The puzzle's own digits break a rule. */
  | { kind: "conflict"; conflict: Conflict }
  | { kind: "no-solution" }
  | { kind: "multiple-solutions" }
  /** The search used up its `budget`, or `onProgress` ended it. */
  | { kind: "out-of-budget" }
  /** There is no hint, as no cell is blank. */
  | { kind: "solved" }
  /** None of the allowed techniques applies. */
  | { kind: "stuck" }
  /** No puzzle, riddle or guess can meet the options. */
  | { kind: "impossible" }
  /** A share code is cut short, mistyped or from a later version. */
  | { kind: "share-code" }
  /** A saved game is damaged. */
  | { kind: "saved-game" }
  /** The game does not allow the move, and stays as it was. */
  | { kind: "move" }
  /** The sheet does not fit its paper, or the font lacks a letter. */
  | { kind: "print" }
  /** The options give no rules of Bulls and Cows. */
  | { kind: "rules" }
  /** There are too many codes for the strategy, the list or the review. */
  | { kind: "too-large" }
  /** In hard mode, this turn, counted from 0, shows that the guess is not the secret. */
  | { kind: "inconsistent"; turn: number }
  /** Several secrets fit a riddle. Up to 100 are listed, and there may be `more`. */
  | { kind: "ambiguous"; secrets: string[]; more: boolean }
  /** A secret or a guess breaks the rules. */
  | { kind: "code" }
  /** No guess ever gets that score. */
  | { kind: "score" }
  /** No secret fits the scores. One of these turns or clues, counted from 0, is mistaken. */
  | { kind: "contradiction"; turns: number[] };

/** What every call throws. The message is English, and `cause` is for programs. */
export class PencilmarkError extends Error {
  override name = "PencilmarkError";
  declare cause: Cause;

  constructor(message: string, cause: Cause) {
    super(message, { cause });
  }
}

/** @internal The WebAssembly modules call this. */
export function errorFromJson(json: string): PencilmarkError {
  const { message, cause } = JSON.parse(json) as { message: string; cause: Cause };
  return new PencilmarkError(message, cause);
}
