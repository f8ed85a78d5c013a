// Links of f-puzzles and SudokuPad, in the package and on the page.

import { backdrop, count, Game, generate, rate, read, solve, Words, write } from "pencilmark";
import {
  button,
  cell,
  expect,
  expectDigits,
  makeOneMove,
  modernPuzzle,
  openPuzzle,
} from "./support.js";
import { causeOf, paste, test } from "./support.js";

const { json, solution, blanks } = modernPuzzle();
const LINK = write(json, { format: "sudokupad" });
const FOGGY = modernPuzzle({ fogofwar: ["R1C1"] }).json;

test("the package reads both kinds of link, with their rules and remarks", () => {
  for (const link of [LINK, write(json, { format: "fpuzzles" })]) {
    expect(link).toMatch(/^https:/);
    expect(solve(link).split("+")[0]).toBe(solution);
    expect(read(link).remarks).toMatchObject({ title: "<b>Rain</b>", omissions: [] });
  }
  const { grid, constraints } = read(LINK);
  expect(constraints).toContainEqual({
    kind: "thermo",
    text: "thermo=r1c1r1c2r1c3",
    cells: ["r1c1", "r1c2", "r1c3"],
  });
  expect(
    new Words()
      .rules(grid)
      .map((it) => it.name)
      .slice(1),
  ).toEqual(["Thermo", "Kropki", "Sandwich"]);
  expect(backdrop(grid).bounds.width).toBeLessThan(0.9);
  expect(rate(LINK).exact).toBe(true);
  expect(Game.fromShareCode(Game.start(grid).shareCode()).state().puzzle).toBe(grid);
});

test("no call drops a rule in silence", () => {
  expect(read(FOGGY).remarks.omissions).toEqual([`the unknown key "fogofwar"`]);
  for (const call of [solve, count, rate, write])
    expect(causeOf(() => call(FOGGY)).kind).toBe("incomplete");
  expect(count(read(FOGGY).board)).toBe(1);
  const ownRule = "1...............+sum=5:7:2r2c1.1r2c2";
  expect(causeOf(() => write(ownRule, { format: "fpuzzles" })).kind).toBe("unwritable");
});

test("a pasted link is played to the end, with its rules and their conflicts", async ({ page }) => {
  await page.goto("/");
  await cell(page, 0).waitFor();
  await paste(page, `Try this one: ${LINK}`);
  const rules = page.getByRole("region", { name: "Rules" });
  await expect(rules.getByRole("heading")).toHaveText("<b>Rain</b> by Ann & Bo");
  await expect(page.locator(".picture text")).toHaveText("14");

  await cell(page, 0).click();
  await page.keyboard.press("3");
  await cell(page, 1).click();
  await page.keyboard.press("2");
  await expect(page.getByText(/r1c1 and r1c2 break the thermometer/i)).toBeVisible();
  await page.reload();
  await expect(cell(page, 1)).toHaveAccessibleName(/wrong, Thermo r1c1 r1c2 r1c3, Sandwich/);
  await expect(rules).toContainText("Ann & Bo");

  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  for (const index of blanks) {
    await cell(page, index).click();
    await page.keyboard.press(solution[index]!);
  }
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
});

test("what was not read is shown, and a link that is unsound or damaged loses no game", async ({
  page,
}) => {
  await openPuzzle(page);
  const played = await makeOneMove(page);
  await button(page, "New game").click();
  await page.getByLabel("Or paste").focus();
  const empty = Array.from({ length: 6 }, () => Array.from({ length: 6 }, () => ({})));
  await paste(page, modernPuzzle({ grid: empty, lockout: [{}] }).json);
  await expect(page.getByRole("alert")).toContainText(/more than one solution.*"lockout"/);
  await paste(page, LINK.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("This can't be read as a puzzle.");
  await expectDigits(page, played);

  await paste(page, FOGGY);
  await expect(page.getByRole("region", { name: "Rules" })).toContainText("fogofwar");
});

test("Solve counts a link's solutions, and passes its remarks on to the game", async ({ page }) => {
  await page.goto("/#solve");
  await page.getByRole("textbox").fill(FOGGY);
  await expect(page.getByText("fogofwar").last()).toBeVisible();
  await button(page, "Show solution").click();
  await expectDigits(page, solution);
  await button(page, "Play it").click();
  await button(page, "Hint").waitFor();
  await expect(page.getByRole("region", { name: "Rules" })).toContainText("fogofwar");
});

test("givens are found for clues of your own, and digits among them are refused", () => {
  const layout = `${".".repeat(36)}+thermo=r1c1r2c2r3c3r4c4`;
  const { puzzle, difficulty } = generate({ seed: 1, layout });
  expect([puzzle.slice(36), difficulty]).toEqual([layout.slice(36), "medium"]);
  expect(() => generate({ layout: puzzle })).toThrow("give the clues alone");
});

test("a new game of modern variants has their rules and hints", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "New game").click();
  await page.getByText("Modern variants").click();
  await page.getByLabel("Thermo").check();
  await page.getByLabel("Kropki").check();
  await expect(page.getByLabel("Non-consecutive")).toBeDisabled();
  await page.getByLabel("Medium").check();
  await button(page, "Start").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thermo, Kropki · Medium");
  await expect(page.getByRole("region", { name: "Rules" })).toContainText("thermometer");
  await button(page, "Hint").click();
  await expect(page.getByRole("region", { name: "Hint" })).toBeVisible();

  await button(page, "New game").click();
  await expect(page.getByLabel("Kropki").and(page.getByRole("checkbox"))).toBeChecked();
});

test("Solve rates a modern variant, with its effort", async ({ page }) => {
  await page.goto("/#solve");
  await page.getByRole("textbox").fill(generate({ seed: 1, variants: ["arrow"] }).puzzle);
  await expect(page.locator(".facts")).toContainText(/Medium.*Typical time\d+ min/);
});
