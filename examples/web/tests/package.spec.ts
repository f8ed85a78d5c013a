import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as sudoku from "pencilmark";
import { type Cause, Game, generate, type GenerateOptions, solve } from "pencilmark";
import * as bulls from "pencilmark/bulls-cows";
import { pdf } from "pencilmark/pdf";
import { causeOf, naiveScore, PUZZLE, SOLUTION } from "./support.js";

const DIFFICULTIES = ["easy", "medium", "hard", "expert", "extreme"] as const;
const VARIANTS = ["x", "windoku", "jigsaw", "killer"] as const;
const MODERN = [
  "thermo",
  "arrow",
  "kropki",
  "xv",
  "greater-than",
  "odd-even",
  "whispers",
  "renban",
  "palindrome",
  "between",
  "region-sum",
  "quadruples",
  "sandwich",
  "little-killer",
  "x-sums",
  "skyscrapers",
  "anti-knight",
  "anti-king",
  "non-consecutive",
  "disjoint",
] as const;
const EMPTY = ".".repeat(81);

/** That of the library's own test of seeds: the FNV-1a hash of the first three puzzles of seed 7. */
function digest(options: GenerateOptions): string {
  const lines = [0, 1, 2].map(
    (index) => generate({ seed: 7, index, difficulty: "any", ...options }).puzzle + "\n",
  );
  const hash = Buffer.from(lines.join("")).reduce(
    (it, byte) => Math.imul(it ^ byte, 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(16).padStart(8, "0");
}

test("seeds give the puzzles that the library's own tests pin", () => {
  const pinned = readFileSync("../../tests/generator/seeds.rs", "utf8");
  const groups: GenerateOptions[][] = [
    DIFFICULTIES.map((difficulty) => ({ difficulty })),
    DIFFICULTIES.map((difficulty) => ({ difficulty, symmetry: "half-turn" })),
    DIFFICULTIES.slice(0, 4).map((difficulty) => ({ difficulty, variants: ["killer"] })),
    VARIANTS.flatMap((it) => [{ variants: [it] }, { variants: [it], difficulty: "medium" }]),
    VARIANTS.slice(0, 3).map((it) => ({ variants: [it], difficulty: "hard" })),
    MODERN.map((it) => ({ variants: [it], difficulty: "medium" })),
    DIFFICULTIES.map((difficulty) => ({ difficulty, solvableWith: ["modern"] })),
    [4, 6, 8, 10, 12, 14, 15, 16].map((size) => ({ size })),
    [
      { rating: { min: 8.5 } },
      { technique: "x-wing" },
      { solvableWith: ["naked-single"] },
      { givens: { max: 21 } },
    ],
  ];
  for (const group of groups) expect(pinned).toContain(`"${group.map(digest).join(" ")}`);
});

test("a puzzle without a seed is medium, and can be made again", () => {
  const made = generate();
  expect(made.difficulty).toBe("medium");
  expect(generate({ seed: made.seed })).toEqual(made);
  expect(generate({ seed: 2n ** 64n - 1n }).seed).toBe("18446744073709551615");
});

test("a board may be text in any form, or arrays", () => {
  const values = Array.from(PUZZLE, (it) => Number(it) || 0);
  const rows = Array.from({ length: 9 }, (_, row) => values.slice(row * 9, row * 9 + 9));
  for (const board of [PUZZLE, values, rows, sudoku.write(PUZZLE, { format: "boxed" })]) {
    expect(solve(board)).toBe(SOLUTION);
  }
  const [first, second] = sudoku.readAll(
    Buffer.from(`\uFEFF${PUZZLE}\r\n${PUZZLE.slice(1)}\r\n`, "utf16le"),
  );
  expect(first).toMatchObject({ grid: PUZZLE, size: 9, line: 1 });
  expect(second).toMatchObject({ cause: { kind: "unreadable", line: 2 } });
});

test("the empty 4x4 has its 288 solutions", () => {
  expect(sudoku.count(".".repeat(16))).toBe(288);
  expect(sudoku.count(EMPTY, { limit: 5 })).toBe(5);
  expect(solve(EMPTY, { unique: false })).toMatch(/^[1-9]{81}$/);
});

test("errors have their cause", () => {
  const failures: [Cause["kind"], () => unknown][] = [
    ["unreadable", () => solve("hello")],
    ["conflict", () => solve(`55${EMPTY.slice(2)}`)],
    ["multiple-solutions", () => solve(EMPTY)],
    ["no-solution", () => solve(`12345678.${".".repeat(8)}9${EMPTY.slice(18)}`)],
    ["solved", () => sudoku.hint(SOLUTION)],
    ["stuck", () => sudoku.hint(PUZZLE, { techniques: [] })],
    ["impossible", () => generate({ size: 4, difficulty: "hard" })],
    ["out-of-budget", () => sudoku.count(EMPTY, { budget: 10 })],
    ["argument", () => generate({ dificulty: "hard" } as GenerateOptions)],
    ["argument", () => generate({ size: Number.NaN })],
    ["argument", () => generate({ seed: -1 })],
    ["argument", () => generate({ seed: 2 ** 60 })],
    ["argument", () => solve(undefined as never)],
    ["argument", () => Game.start(sudoku.write(PUZZLE, { format: "boxed" }))],
    ["share-code", () => Game.fromShareCode(Game.start(PUZZLE).shareCode().slice(0, -3))],
    ["saved-game", () => Game.fromJSON({ version: 9 } as never)],
    ["print", () => pdf([{ puzzle: PUZZLE }], { title: "数独" })],
    ["rules", () => bulls.Game.start({ alphabet: "RGB" })],
    ["code", () => bulls.Game.start().guess("1123")],
    ["score", () => bulls.Breaker.start().record("1234", { bulls: 3, cows: 1 })],
  ];
  expect(failures.map(([, call]) => causeOf(call).kind)).toEqual(failures.map(([kind]) => kind));
  expect(() => solve(`55${EMPTY.slice(2)}`)).toThrow("5 appears twice in row 1, at r1c1 and r1c2");
});

test("a callback ends a search by its answer, or by throwing", () => {
  const seen: number[] = [];
  const onProgress = ({ steps }: { steps: number }) => seen.push(steps) < 3;
  expect(causeOf(() => sudoku.count(EMPTY, { onProgress })).kind).toBe("out-of-budget");
  expect(seen[2]).toBeGreaterThan(seen[0]!);
  const failing = () => {
    throw new RangeError("mine");
  };
  expect(() => sudoku.count(EMPTY, { onProgress: failing })).toThrow(RangeError);
  expect(solve(PUZZLE)).toBe(SOLUTION);
});

test("an explanation leads to the solution, and the grade is that of its hardest step", () => {
  const { steps, boards, stopped } = sudoku.explain(PUZZLE);
  expect([stopped, sudoku.read(boards.at(-1)!).grid]).toEqual([null, SOLUTION]);
  expect(sudoku.applySteps(PUZZLE, steps.slice(0, 5))).toBe(boards[5]);
  expect([sudoku.hint(PUZZLE)]).toEqual(sudoku.nextDigit(PUZZLE));
  const rating = Math.max(...steps.map((step) => Number(step.rating)));
  expect(sudoku.rate(PUZZLE)).toMatchObject({ rating, difficulty: "hard", exact: true });
  expect(sudoku.effort(PUZZLE)).toBeGreaterThan(sudoku.effort(SOLUTION.replace("1", ".")));
  expect(sudoku.tell(steps[0]!, { reveal: "place", language: "de" })).toMatch(/^Suche in /);
  expect(sudoku.focus(steps[0]!, PUZZLE)).toContain(steps[0]!.placements[0]!.cell);
});

test("a game of each variant is won by its hints, and is saved and shared on the way", () => {
  for (const variant of [...VARIANTS, "thermo", "kropki", "sandwich"] as const) {
    const { puzzle, solution } = generate({ seed: 1, variants: [variant] });
    let game = Game.start(puzzle);
    while (!game.state().won) {
      game.play({ apply: sudoku.advise(game) });
      expect(Game.fromShareCode(game.shareCode()).state().cells).toEqual(game.state().cells);
      game = Game.fromJSON(JSON.parse(JSON.stringify(game)));
    }
    expect(game.state().grid).toBe(solution);
    while (game.undo());
    expect(game.state().grid).toBe(puzzle);
  }
});

test("moves are made together or not at all", () => {
  const game = Game.start(PUZZLE);
  const [blank, given] = [false, true].map(
    (it) => game.state().cells.find(({ given }) => given === it)!.cell,
  );
  expect(causeOf(() => game.play({ enter: [blank!, 1] }, { erase: given! })).kind).toBe("move");
  expect(game.state()).toMatchObject({ grid: PUZZLE, canUndo: false });
  expect(game.peers(blank!)).toHaveLength(20);
});

test("pictures, sheets and PDFs are drawn", () => {
  const givens = PUZZLE.replaceAll(".", "").length;
  expect(sudoku.figure(PUZZLE).svg.match(/<text/g)).toHaveLength(givens);
  const { svg, bounds } = sudoku.backdrop(PUZZLE);
  expect(svg).not.toContain("<text");
  expect(2 * bounds.left + bounds.width).toBeCloseTo(1);
  const puzzles = [generate({ seed: 1 }), generate({ seed: 2 })];
  const pages = sudoku.sheet(puzzles, { perPage: 1, title: "<b>" });
  expect(pages).toHaveLength(2);
  expect(pages[0]).toContain("&lt;b&gt;");
  expect(Buffer.from(pdf(puzzles, { perPage: 1 })).toString("latin1")).toMatch(
    /^%PDF-.*\/Count 2/s,
  );
});

test("the breaker wins within the known worst cases, and scores follow their definition", () => {
  for (const [preset, most] of [
    ["default", 7],
    ["moo", 7],
    ["mastermind", 6],
  ] as const) {
    for (let seed = 0; seed < 10; seed++) {
      const game = bulls.Game.start({ preset, seed, tries: most });
      while (!game.state().outcome) {
        const guess = game.breaker().suggest();
        expect(game.guess(guess)).toEqual(naiveScore(bulls.randomSecret({ preset, seed }), guess));
      }
      expect(game.state().outcome).toBe("won");
    }
  }
});

test("the breaker names the turns that contradict each other", () => {
  const breaker = bulls.Breaker.start();
  expect(breaker.count()).toBe(4536);
  breaker.record("1234", bulls.score("5678", "1234"));
  const cause = causeOf(() => breaker.record("4321", { bulls: 1, cows: 0 }));
  expect(cause).toEqual({ kind: "contradiction", turns: [0, 1] });
  expect(bulls.Breaker.fromJSON(breaker.toJSON()).secrets()).toHaveLength(5 * 5 * 4 * 3);
});

test("any alphabet is played, and hard mode refuses a guess that can't be the secret", () => {
  const game = bulls.Game.start({
    alphabet: "🍎🍐🍊🍋🍇",
    length: 3,
    secret: "🍎🍐🍊",
    consistent: true,
  });
  expect(game.guess("🍇🍋🍎")).toEqual({ bulls: 0, cows: 1 });
  expect(causeOf(() => game.guess("🍇🍐🍊"))).toEqual({ kind: "inconsistent", turn: 0 });
  const breaker = bulls.Game.fromJSON(game.toJSON()).breaker();
  expect(breaker.state().consistent).toBe(true);
  expect(breaker.secrets()).toContain(breaker.suggest());
  expect(bulls.Game.start(game.state().rules).state().rules).toEqual(game.state().rules);
  game.giveUp();
  expect(game.state().outcome).toBe("lost");
});

test("a game opens on a solution that was kept, which must solve it", () => {
  const saved = Game.start(PUZZLE).toJSON();
  expect(Game.fromJSON({ ...saved, solution: SOLUTION }).toJSON()).toEqual(saved);
  // No proof could pass an empty grid.
  expect(Game.start(EMPTY, { solution: SOLUTION }).solution()).toBe(SOLUTION);
  for (const solution of [PUZZLE, generate({ seed: 1 }).solution, "hello"]) {
    expect(causeOf(() => Game.fromJSON({ ...saved, solution })).kind).toBe("saved-game");
  }
});

test("the README's examples run, but for that of a browser's worker", () => {
  const blocks = readFileSync("README.md", "utf8").match(/(?<=```js\n)import.*?(?=```)/gs)!;
  expect(blocks).toHaveLength(4);
  for (const input of blocks) execFileSync(process.execPath, ["--input-type=module"], { input });
});
