// All that searches. It runs in a worker, and loads each part of the package when it is first needed.

import type {
  Board,
  Cell,
  FigureOptions,
  GenerateOptions,
  Language,
  Printed,
  Reveal,
} from "pencilmark";
import type { SavedGame, SheetOptions, Step, Symbols } from "pencilmark";
import type {
  Clues,
  Fact,
  RiddleOptions,
  Saved,
  Wording as RiddleWording,
} from "pencilmark/bulls-cows";
import { failureOf } from "./failure";

type HintWanted = { game: SavedGame; grid: string; modern: boolean };

/** The steps of a search, or how many of several things are done. */
export type Progress = { steps: number } | { done: number; total: number };
type Report = (progress: Progress) => void;

interface Wording {
  language: Language;
  symbols: Symbols;
}

/** Enough for a hard variant. The player can cancel. */
const LINK_BUDGET = 10_000_000;

const sudoku = () => import("./searches");
const bulls = () => import("pencilmark/bulls-cows");
const breaker = async (saved: Saved) => (await bulls()).Breaker.fromJSON(saved);

export const jobs = {
  async generate(options: GenerateOptions, onProgress: Report) {
    return (await sudoku()).generate({ ...options, onProgress });
  },

  async generateMany({ total, ...options }: GenerateOptions & { total: number }, report: Report) {
    const { generate } = await sudoku();
    return Array.from({ length: total }, (_, index) => {
      report({ done: index, total });
      return generate({ ...options, index });
    });
  },

  async openLink(code: string): Promise<SavedGame> {
    const game = (await import("pencilmark/play")).Game.fromShareCode(code, {
      budget: LINK_BUDGET,
    });
    return { ...game.toJSON(), solution: game.solution() };
  },

  /** A puzzle that is not sound keeps its remarks, which may tell why. */
  async checkPasted(text: string, onProgress: Report) {
    const { read, solve } = await sudoku();
    const { grid, remarks } = read(text);
    try {
      return { grid, remarks, solution: solve(grid, { onProgress }) };
    } catch (error) {
      return { grid, remarks, failure: failureOf(error) };
    }
  },

  async rate(board: Board) {
    return (await sudoku()).rate(board);
  },

  async hint({ game, grid, modern, ...wording }: HintWanted & Wording) {
    const { advise, figure, focus, tell } = await sudoku();
    const advice = advise(game, { beginner: true, modern });
    const step = "step" in advice ? advice.step : undefined;
    // A step that only places a digit is drawn over the player's own notes.
    const hasNotes = step !== undefined && step.eliminations.length + step.links.length > 0;
    const stages: Reveal[] = ["place", "technique", "step"];
    return {
      advice,
      cells: focus(advice, game.puzzle),
      stages: [...new Set(stages.map((reveal) => tell(advice, { ...wording, reveal })))],
      drawing: step && {
        svg: figure(hasNotes ? game : grid, { hint: step, digits: false, symbols: wording.symbols })
          .svg,
        hasNotes,
        placed: step.placements.map((mark) => mark.cell),
      },
    };
  },

  async count({ board, limit }: { board: Board; limit: number }, onProgress: Report) {
    return (await sudoku()).count(board, { limit, onProgress });
  },

  async solve(board: Board, onProgress: Report) {
    return (await sudoku()).solve(board, { onProgress });
  },

  async study(board: Board, onProgress: Report) {
    const { effort, explain, rate } = await sudoku();
    return {
      explanation: explain(board, { pruned: true, onProgress }),
      grade: rate(board, { onProgress }),
      seconds: effort(board, { onProgress }),
    };
  },

  async showStep({ board, step, ...wording }: { board: string; step?: Step } & Wording) {
    const { figure, focus, tell } = await sudoku();
    const options: FigureOptions = {
      hint: step,
      digits: false,
      coordinates: true,
      symbols: wording.symbols,
    };
    return {
      board,
      picture: figure(board, options),
      cells: step ? focus(step, board) : ([] as Cell[]),
      sentence: step && tell(step, wording),
    };
  },

  async sheet({ puzzles, options }: { puzzles: Printed[]; options: SheetOptions }) {
    return (await sudoku()).sheet(puzzles, options);
  },

  async pdf({ puzzles, options }: { puzzles: Printed[]; options: SheetOptions }) {
    return (await import("pencilmark/pdf")).pdf(puzzles, options);
  },

  async makeRiddles({ total, ...options }: RiddleOptions & { total: number }, report: Report) {
    const { generateRiddle } = await bulls();
    return Array.from({ length: total }, (_, index) => {
      report({ done: index, total });
      return generateRiddle({ ...options, index });
    });
  },

  async riddleHint({
    riddle,
    notes,
    ...wording
  }: { riddle: Clues; notes: Fact[] } & RiddleWording) {
    return (await bulls()).adviseRiddle(riddle, notes, wording);
  },

  async misfits({ riddle, answer, ...wording }: { riddle: Clues; answer: string } & RiddleWording) {
    return (await bulls()).misfits(riddle, answer, wording);
  },

  async explainRiddle({ riddle, ...wording }: { riddle: Clues } & RiddleWording) {
    return (await bulls()).explainRiddle(riddle, wording);
  },

  async nextGuess(saved: Saved) {
    const it = await breaker(saved);
    return { guess: it.suggest(), secrets: it.count() };
  },

  async review(saved: Saved) {
    return (await breaker(saved)).review();
  },
};

export type Jobs = typeof jobs;
