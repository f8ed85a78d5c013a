// The calls that search. They block their thread, so a page makes the long ones in a worker.

import { aGame, aSeed, checked, json, savedGame, seedDigits, text } from "./arguments.js";
import { aBoolean, aByte, aCount, aFunction, aLargeCount, aNumber, aString } from "./check.js";
import { type Check, listOf, someOf } from "./check.js";
import type { Cause } from "./error.js";
import type { Game } from "./game.js";
import { wasm } from "./modules/sudoku.js";
import { aStep } from "./shapes.js";
import type { Advice, Board, Difficulty, SavedGame, Seed, Step } from "./types.js";
import type { Technique, Variant } from "./types.js";

export interface SearchOptions {
  /** The most steps that the search may take. They are the same on every machine. */
  budget?: number;
  /** Called now and then during a long search. Returning `false` ends it. */
  onProgress?: (progress: { steps: number }) => boolean | void;
}

export interface SolveOptions extends SearchOptions {
  /** With `false`, a puzzle may have several solutions, and one of them is given. */
  unique?: boolean;
}

export interface CountOptions extends SearchOptions {
  /** Where to stop counting. By default there is no limit; `Infinity` is refused. */
  limit?: number;
}

export interface TutorOptions extends SearchOptions {
  /** Keeps to singles, pointing and claiming for as long as they apply. */
  beginner?: boolean;
  /** Uses the techniques that players learn today, and rates on their ladder. */
  modern?: boolean;
  /** Uses these alone, whatever `beginner` and `modern` say. `"standard"` and `"modern"` are whole sets. */
  techniques?: Technique[];
  /** The highest rating that a step may have. */
  ceiling?: number;
}

/** Both ends are included. */
export interface Range {
  min?: number;
  max?: number;
}

export interface GenerateOptions extends SearchOptions {
  /** Random by default. */
  seed?: Seed;
  /** Which puzzle of the seed, from 0. */
  index?: number;
  /** Medium, unless another option says how hard the puzzle is to be. */
  difficulty?: Difficulty | "any";
  rating?: Range;
  /** The seconds that a typical player takes. */
  effort?: Range;
  /** One that the puzzle needs. */
  technique?: Technique;
  /** Those that are enough for it. With `"modern"`, the other options are read on that ladder. */
  solvableWith?: Technique[];
  symmetry?:
    | "none"
    | "half-turn"
    | "quarter-turn"
    | "left-right"
    | "top-bottom"
    | "both-mirrors"
    | "falling-diagonal"
    | "rising-diagonal"
    | "both-diagonals"
    | "all";
  givens?: Range;
  minimal?: boolean;
  /** `x` for each given and `.` for each blank. */
  pattern?: string;
  solution?: string;
  /** A grid with clues of your own and no digits, to find givens for. */
  layout?: string;
  /** From 4 to 25. A prime size must be a jigsaw. */
  size?: number;
  variants?: Variant[];
}

export interface Generated {
  puzzle: string;
  solution: string;
  rating: number;
  difficulty: Difficulty;
  /** Makes the same puzzle again, with the same options. */
  seed: `${bigint}`;
}

export interface Grade {
  /** On the scale of Sudoku Explainer. */
  rating: number;
  difficulty: Difficulty;
  /** If not, the puzzle is at least this hard. */
  exact: boolean;
  hardest: Technique | null;
  techniques: Technique[];
}

export interface Explanation {
  steps: Step[];
  /** The pencil marks before each step, and after the last. */
  boards: string[];
  /** Why the steps end short of the solution. */
  stopped: { message: string; cause: Cause } | null;
}

const SEARCH = { budget: aLargeCount, onProgress: aFunction };
const TUTOR = {
  beginner: aBoolean,
  modern: aBoolean,
  techniques: listOf(aString),
  ceiling: aNumber,
};
const rangeOf = (end: Check) => someOf<Range>({ min: end, max: end });

const solveOptions = someOf<SolveOptions>({ unique: aBoolean, ...SEARCH });
const countOptions = someOf<CountOptions>({ limit: aLargeCount, ...SEARCH });
const tutorOptions = someOf<TutorOptions>({ ...TUTOR, ...SEARCH });
const generateOptions = someOf<GenerateOptions>({
  seed: aSeed,
  difficulty: aString,
  size: aByte,
  variants: listOf(aString),
  index: aLargeCount,
  rating: rangeOf(aNumber),
  effort: rangeOf(aCount),
  technique: aString,
  solvableWith: listOf(aString),
  symmetry: aString,
  givens: rangeOf(aCount),
  minimal: aBoolean,
  pattern: aString,
  solution: aString,
  layout: aString,
  ...SEARCH,
});

type Watch = { goesOn(steps: number): boolean } | undefined;

/** An exception must not pass through WebAssembly, so the callback's is thrown afterwards. */
function watched<T>(
  { onProgress, ...options }: SearchOptions,
  search: (options: string, watch: Watch) => T,
): T {
  const thrown: unknown[] = [];
  const goesOn = (steps: number) => {
    try {
      return onProgress?.({ steps }) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
  try {
    const result = search(json(options), onProgress && { goesOn });
    if (thrown.length === 0) return result;
  } catch (error) {
    thrown.push(error);
  }
  throw thrown[0];
}

/** The solution, on one line. */
export function solve(board: Board, options?: SolveOptions): string {
  if (options === undefined) return wasm.solve(text(board));
  solveOptions(options, "options");
  return watched(options, (rest, watch) => wasm.solve(text(board), rest, watch));
}

/** The number of solutions, up to `limit`. */
export function count(board: Board, options: CountOptions = {}): number {
  countOptions(options, "options");
  return watched(options, (rest, watch) => wasm.count(text(board), rest, watch));
}

/** A puzzle with exactly one solution, as `sudoku_maker` makes it. */
export function generate(options: GenerateOptions = {}): Generated {
  generateOptions(options, "options");
  const { seed, difficulty, ...others } = options;
  const digits = seedDigits(seed);
  const isAny = difficulty === "any";
  const wanted = isAny ? others : { ...others, difficulty };
  const made = watched(wanted, (rest, watch) => wasm.generate(digits, rest, isAny, watch));
  return { ...JSON.parse(made), seed: digits };
}

export function rate(board: Board, options: TutorOptions = {}): Grade {
  tutorOptions(options, "options");
  return JSON.parse(watched(options, (rest, watch) => wasm.rate(text(board), rest, watch)));
}

/** The seconds that a typical player takes. */
export function effort(board: Board, options: TutorOptions = {}): number {
  tutorOptions(options, "options");
  return watched(options, (rest, watch) => wasm.effort(text(board), rest, watch));
}

/** The easiest next step. */
export function hint(board: Board, options: TutorOptions = {}): Step {
  tutorOptions(options, "options");
  return JSON.parse(watched(options, (rest, watch) => wasm.hint(text(board), rest, watch)));
}

/** The steps that the next digit needs. The last places it. */
export function nextDigit(board: Board, options: TutorOptions = {}): Step[] {
  tutorOptions(options, "options");
  return JSON.parse(watched(options, (rest, watch) => wasm.nextDigit(text(board), rest, watch)));
}

/** A game's first mistake, or else its next step. The move `apply` follows it. */
export function advise(
  game: Game | SavedGame,
  options: Omit<TutorOptions, "onProgress"> = {},
): Advice {
  aGame(game, "game");
  someOf<typeof options>({ ...TUTOR, budget: aLargeCount })(options, "options");
  return JSON.parse(wasm.advise(...savedGame(game), json(options)));
}

/** Every step to the solution; if `pruned`, only those that some digit needs. */
export function explain(
  board: Board,
  options: TutorOptions & { pruned?: boolean } = {},
): Explanation {
  someOf<typeof options>({ pruned: aBoolean, ...TUTOR, ...SEARCH })(options, "options");
  const { pruned = false, ...others } = options;
  return JSON.parse(
    watched(others, (rest, watch) => wasm.explain(text(board), rest, pruned, watch)),
  );
}

/** The pencil marks that the steps leave, as text. */
export function applySteps(board: Board, steps: Step[]): string {
  return wasm.applySteps(text(board), checked(listOf(aStep), steps, "steps"));
}
