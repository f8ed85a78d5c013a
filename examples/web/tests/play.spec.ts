import { gzipSync } from "node:zlib";
import { advise, focus, Game, generate } from "pencilmark";
import {
  BLANKS,
  button,
  cell,
  digits,
  expect,
  expectDigits,
  makeOneMove,
  openPuzzle,
} from "./support.js";
import { PHONE, PUZZLE, SOLUTION, test } from "./support.js";

test("a game is won by keyboard alone", async ({ page }) => {
  await openPuzzle(page);
  await page.keyboard.press("ArrowDown");
  for (const [index, symbol] of SOLUTION.split("").entries()) {
    await page.keyboard.press(symbol);
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  await expectDigits(page, SOLUTION);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a killer is won by touch", async ({ page }) => {
    const { puzzle, solution } = generate({ seed: 1, size: 4, variants: ["killer"] });
    await openPuzzle(page, puzzle);
    await expect(cell(page, 0)).toHaveAccessibleName(/cage of \d+ in r1c1/);
    for (let index = 0; index < 16; index++) {
      await cell(page, index).tap();
      await button(page, solution[index]!).tap();
    }
    await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  });
});

test("a first visit is playable within 700 kB, with no search loaded", async ({ page }) => {
  const sizes: Promise<number>[] = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  await page.goto("/");
  await page.locator(".cell:not(.given)").first().click();
  await page.keyboard.press("5");
  await expect(page.locator(".cell:not(.given) .digit")).toHaveText("5");
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`Playable after ${Math.round(total / 1000)} kB with gzip`);
  expect(total).toBeLessThan(700_000);
  expect(page.workers()).toEqual([]);
});

test("notes, conflicts and undo work, and survive a reload", async ({ page }) => {
  await openPuzzle(page);
  const [first, second] = [cell(page, BLANKS[0]!), cell(page, BLANKS[1]!)];
  await first.click();
  await second.click({ modifiers: ["Shift"] });
  await page.keyboard.press("3");
  await button(page, "Corner").click();
  await page.keyboard.press("8");
  await expect(second).toHaveAccessibleName(/blank, notes 3, corner notes 8$/);

  const seen = /\d/.exec(PUZZLE)![0];
  await first.click();
  await page.keyboard.press("Space");
  await page.keyboard.press(seen);
  await expect(first).toHaveAccessibleName(/wrong$/);
  await expect(page.getByText(`${seen} appears twice in row 1`)).toBeVisible();

  await page.reload();
  await expect(first).toHaveAccessibleName(/wrong$/);
  await page.keyboard.press("Control+z");
  await expect(first).toHaveAccessibleName(/blank, notes 3, corner notes 8$/);
  await page.keyboard.press("Control+y");
  await expect(first).toHaveText(seen);
});

test("corner notes outlast filling and tidying, but for the digit that they see", async ({
  page,
}) => {
  await openPuzzle(page);
  const [noted, seen, right] = [
    cell(page, BLANKS[1]!),
    /\d/.exec(PUZZLE)![0],
    SOLUTION[BLANKS[0]!]!,
  ];
  await noted.click();
  for (const digit of [seen, right]) await page.keyboard.press(`Shift+Digit${digit}`);
  await button(page, "Fill notes").click();
  await expect(noted).toHaveAccessibleName(/, notes [\d ]+, corner notes \d \d$/);
  await makeOneMove(page);
  await expect(noted).toHaveAccessibleName(new RegExp(`corner notes ${seen}$`));
});

test("the clock stands still in a pause, which hides the board", async ({ page }) => {
  await page.clock.install();
  await openPuzzle(page);
  await page.clock.runFor(65_000);
  await button(page, "Pause").click();
  await expect(cell(page, 0)).toBeHidden();
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
  await page.clock.runFor(600_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
});

test("hints come in stages, mistakes first, and win the game", async ({ page }) => {
  const { puzzle, solution } = generate({ seed: 1, size: 6, difficulty: "medium" });
  await openPuzzle(page, puzzle);
  const [hint, blank] = [page.getByRole("region", { name: "Hint" }), puzzle.indexOf(".")];
  await cell(page, blank).click();
  await page.keyboard.press(solution[blank] === "1" ? "2" : "1");
  await button(page, "Hint").click();
  await expect(hint).toContainText("is wrong");
  await button(page, "Do it").click();

  await page.keyboard.press("?");
  await expect(hint).toContainText(/^Look at/);
  const looked = focus(advise(Game.start(puzzle), { beginner: true }), puzzle);
  await expect(page.locator(".cell.hint")).toHaveCount(looked.length);
  await button(page, "Tell me more").click();
  await expect(hint).toContainText(": look at");
  await button(page, "Tell me more").click();
  await expect(page.locator(".picture text")).toHaveCount(1);
  await button(page, "Do it").click();

  while ((await digits(page)) !== solution) {
    await page.keyboard.press("?");
    await hint.waitFor();
    for (let stage = 0; stage < 3; stage++) await page.keyboard.press("?");
  }
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
});

test("today's puzzle is that of the date, and the game before it is kept", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await openPuzzle(page);
  const played = await makeOneMove(page);
  await button(page, "New game").click();
  await page.getByLabel("Expert").check();
  await button(page, "Today's puzzle").click();
  await expectDigits(
    page,
    generate({ seed: 20261225, difficulty: "expert", symmetry: "half-turn" }).puzzle,
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Expert · Dec 25");

  await button(page, "New game").click();
  const earlier = page.getByRole("listitem").getByRole("button");
  await expect(earlier).toHaveText(new RegExp(`Dec 25, 12:00.PM · 1 of ${BLANKS.length} filled`));
  await earlier.click();
  await expectDigits(page, played);

  await button(page, "New game").click();
  await button(page, "Start this puzzle over").click();
  await expectDigits(page, PUZZLE);
});

test("a new game has the size and the variants that were chosen", async ({ page }) => {
  await page.goto("/");
  await button(page, "New game").click();
  await page.getByLabel("Size").selectOption("4");
  await expect(page.getByLabel("Extreme")).toBeDisabled();

  await page.getByLabel("Size").selectOption("11");
  await page.getByLabel("Easy").check();
  await button(page, "Start").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jigsaw · Easy · 11×11");
  await page.locator(".cell:not(.given)").first().click();
  await page.keyboard.press("b");
  await expect(page.locator(".cell:not(.given) .digit")).toHaveText("B");
});

test("a long search shows its progress, and can be cancelled", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "New game").click();
  await page.getByLabel("Size").selectOption("25");
  await page.getByLabel("Killer", { exact: true }).check();
  await page.getByLabel("Extreme").check();
  await button(page, "Start").click();
  await expect(page.getByText(/\d steps/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.keyboard.press("Escape");
  await makeOneMove(page);
});

test("keys work while a hint is still being sought", async ({ page, context }) => {
  await context.route(/sudoku_bg/, () => {});
  await openPuzzle(page);
  await button(page, "Hint").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await makeOneMove(page);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a link shares the puzzle, or the moves too", async ({ page }) => {
  await openPuzzle(page);
  const played = await makeOneMove(page);
  await button(page, "Share").click();
  const shared = async () =>
    Game.fromShareCode((await page.getByLabel("Link").inputValue()).split("#play/")[1]!).state()
      .grid;
  await expect.poll(shared).toBe(PUZZLE);
  await page.getByLabel("Include my digits").check();
  await expect.poll(shared).toBe(played);
});

test("your own link leads to your game, and another says where that is kept", async ({ page }) => {
  await page.goto("/");
  const puzzle = await cell(page, 0)
    .waitFor()
    .then(() => digits(page));
  await cell(page, puzzle.indexOf(".")).click();
  await page.keyboard.press("5");
  const own = Game.start(puzzle);
  own.play({ enter: [own.state().cells[puzzle.indexOf(".")]!.cell, 5] });
  for (const moves of [false, true]) {
    await page.goto(`/#play/${own.shareCode({ moves })}`);
    await expect(page.getByText("This is your game.")).toBeVisible();
    await expectDigits(page, own.state().grid);
    await button(page, "Close").click();
  }
  await openPuzzle(page);
  await expect(page.getByText("Your earlier game is kept")).toBeVisible();
});

test("a damaged link says so, and leaves the game as it was", async ({ page }) => {
  await openPuzzle(page);
  const played = await makeOneMove(page);
  for (const code of [Game.start(PUZZLE).shareCode().slice(0, -4), "<b>bold</b>", "%E0%A4%A"]) {
    await page.goto(`/#play/${code}`);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
    await expect(page.locator("main b")).toHaveCount(0);
    await button(page, "Close").click();
  }
  await expectDigits(page, played);
});

test("a damaged save says so, and is kept", async ({ page }) => {
  await page.goto("/");
  await cell(page, 0).waitFor();
  await page.evaluate(() => {
    localStorage.setItem("pencilmark.game.mine", `{"game": {"vers`);
    localStorage.setItem("pencilmark.order", `["mine"]`);
    localStorage.setItem("pencilmark.settings", `{"language": 5, "theme": []}`);
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("A saved game is damaged");
  await expect(cell(page, 80)).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(`{"game": {"vers`);
});

test("without storage the game goes on, with a warning", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await openPuzzle(page);
  await makeOneMove(page);
  await expect(page.getByRole("alert")).toContainText("will not survive a reload");
});

test("two tabs show the same game", async ({ page, context }) => {
  await openPuzzle(page);
  const other = await context.newPage();
  await other.goto("/");
  await expectDigits(other, PUZZLE);
  await expectDigits(page, await makeOneMove(other));
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page reloads, makes puzzles and opens its other screens", async ({ page, context }) => {
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await context.route("**", (route) => route.abort());
    await page.reload();
    await button(page, "New game").click();
    await page.getByLabel("Killer", { exact: true }).check();
    await button(page, "Start").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Killer · Easy");
    await page.getByRole("link", { name: "Bulls & Cows" }).click();
    await button(page, "Hint").click();
    await expect(page.getByText("4,536 codes still fit.")).toBeVisible();
  });
});
