// The data of Sudoku. All of it is plain: it survives `JSON.stringify` and `postMessage`.

import type { Clues } from "./bulls-cows/types.js";

/** A puzzle as text in any common form, or as its digits or rows of digits, with 0 for a blank. */
export type Board = string | Digits | readonly Digits[];
export type Digits = readonly number[] | Uint8Array | Int32Array;
/** A puzzle on one line, with its rules, as `generate` and `read(board).grid` give it. */
export type Line = string;
/** From 0 to 2^64 - 1. A seed gives the same result everywhere, for good. */
export type Seed = number | bigint | `${bigint}`;
/** Rows and columns count from 1. */
export type Cell = `r${number}c${number}`;
/** Such as `row 1`, `box 3` or `falling diagonal`. */
export type House = string;
/** Such as `hidden-single` or `x-wing`. */
export type Technique = string;
export type Difficulty = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Variant = "x" | "windoku" | "jigsaw" | "killer" | ModernVariant;
/** Those that are made of constraints. */
export type ModernVariant =
  | "thermo"
  | "arrow"
  | "kropki"
  | "xv"
  | "greater-than"
  | "odd-even"
  | "whispers"
  | "renban"
  | "palindrome"
  | "between"
  | "region-sum"
  | "quadruples"
  | "sandwich"
  | "little-killer"
  | "x-sums"
  | "skyscrapers"
  | "anti-knight"
  | "anti-king"
  | "non-consecutive"
  | "disjoint";
/** Such as `thermo`, `arrow` or `anti-knight`. */
export type ConstraintKind = string;
export type Language = "en" | "de" | "es" | "ja";
/** How digits are written: 10 is `A`, `10`, `9` or `J`. In data they always count from 1. */
export type Symbols = "letters" | "numbers" | "0-f" | "a-p";
/** How much of a hint is given away. */
export type Reveal = "place" | "technique" | "step";

export interface Mark {
  cell: Cell;
  digit: number;
}

export interface Cage {
  sum: number;
  cells: Cell[];
}

/** The rules of a grid. A jigsaw has a letter for each cell's region, and a string for each row. */
export interface Layout {
  shape:
    | { boxes: { height: number; width: number } }
    | { regions: string[] }
    | { constrained_boxes: { height: number; width: number; constraints: string[] } }
    | { constrained_regions: { regions: string[]; constraints: string[] } };
  diagonals: boolean;
  windows: boolean;
  cages: Cage[];
}

/** A rule of a modern variant. */
export interface Constraint {
  kind: ConstraintKind;
  /** As in a puzzle's line, such as `ratio=2:r1c1r1c2`. */
  text: string;
  /** Those that it lies on or looks at. A rule of the whole grid has none. */
  cells: Cell[];
}

export interface Rules {
  size: number;
  layout: Layout;
  constraints: Constraint[];
}

/** What a link of f-puzzles or SudokuPad holds beside its grid. What it lacks is empty. */
export interface Remarks {
  title: string;
  author: string;
  /** The rules, as the setter tells them. */
  ruleset: string;
  /** In English, each thing that may be a rule and was not read. Show them to the player. */
  omissions: string[];
}

/** A rule that the digits break. An `index` is one of `Rules.constraints`. */
export type Conflict =
  | { "in-house": { digit: number; house: House; cells: [Cell, Cell] } }
  | { "in-cage": { digit: number; cells: [Cell, Cell] } }
  | { "cage-sum": { cell: Cell; sum: number; found: number } }
  | { "in-pair": { kind: ConstraintKind; index: number; cells: [Cell, Cell] } }
  | { constraint: { kind: ConstraintKind; index: number; cell: Cell } };

/** Where a player has left the solution. */
export type Mistake =
  | { "wrong-entry": { entry: Mark; solution: number } }
  | { "struck-out": Mark }
  | { "changed-given": Mark };

/** An arrow of a chain. */
export interface Link {
  from: { mark: Mark; holds: boolean };
  to: { mark: Mark; holds: boolean };
  branch: number;
}

/** One deduction, with the cells, houses, candidates and links to highlight. */
export interface Step {
  technique: Technique;
  /** Such as `"3.2"`. */
  rating: `${number}`;
  placements: Mark[];
  eliminations: Mark[];
  cells: Cell[];
  houses: House[];
  candidates: Mark[];
  links: Link[];
  /** The sentence in English. `tell` gives other languages. */
  reason: string;
  /** The role of each cell, house and digit, under the name of the kind of reason. */
  why?: Record<string, unknown>;
  /** The steps within a nested chain. */
  lemmas?: Record<string, unknown>[];
}

/** A hint for a game: what to mend, or else what comes next. */
export type Advice = { mistake: Mistake } | { step: Step };

export interface Picture {
  svg: string;
  /** Where the cells lie, in fractions of the picture's width and height. */
  bounds: { left: number; top: number; width: number; height: number };
}

/** A game with its history. */
export interface SavedGame {
  version: number;
  puzzle: string;
  cells: unknown[];
  undo: unknown[];
  redo: unknown[];
  /** Add it to open the game with no search. It is checked, but not proven to be the only one. */
  solution?: Line;
}

/** What a sheet takes. The results of `generate` and `generateRiddle` will do. */
export type Printed = PrintedSudoku | Clues;

export interface PrintedSudoku {
  puzzle: string;
  solution?: string;
  difficulty?: Difficulty;
  /** Stands in place of the difficulty. */
  label?: string;
}

export interface SheetOptions {
  title?: string;
  instruction?: string;
  /** The line above each grid, which may hold `{number}` and `{label}`. */
  caption?: string;
  footer?: string;
  nameLine?: boolean;
  /** `a3`, `a4`, `a5`, `letter`, `legal`, or a size such as `6x9in`. */
  paper?: string;
  landscape?: boolean;
  /** Such as `15mm`. */
  margin?: string;
  perPage?: 1 | 2 | 4 | 6;
  answers?: "inverted" | "back" | "none" | "only";
  firstNumber?: number;
  pageNumbers?: boolean;
  language?: Language;
  symbols?: Symbols;
  /** How riddles show their scores. */
  scores?: "words" | "pegs";
}
