// A seeded walk through the app. After each step the screen must agree with its game, and nothing kept may be lost.
// OURO_WANDER_SEED and OURO_WANDER_STEPS choose another walk.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { describePage } from "./support/page.ts";
import { eventually, type User } from "./support/user.ts";
import {
  expectNothingLost,
  expectScreenToAgree,
  look,
  lookAtStorage,
  runsIn,
  type Sight,
  seedThePage,
} from "./support/wandering.ts";

const SEED = Number(process.env.OURO_WANDER_SEED ?? 1);
const STEPS = Number(process.env.OURO_WANDER_STEPS ?? 160);
const EXPORT = fileURLToPath(new URL("../samples/export-1.json", import.meta.url));
const IMPORTED_BESTS: number[] = Object.values(JSON.parse(readFileSync(EXPORT, "utf8")).data.bests.data);
const LINKS = [
  "?game=snake",
  "?game=snake&mode=feast",
  "?game=snake&mode=warp",
  "?game=snake&mode=zen",
  "?game=snake&preset=classic",
  "?game=snake&width=256&height=256",
  "?game=level&campaign=1",
  "?game=rivals&bots=2",
  "?game=daily&kind=snake",
  "?game=shooter",
  "?game=shooter&mode=endless",
];

let state = SEED;
function pick<Value>(values: readonly Value[]): Value {
  state = (Math.imul(state, 1103515245) + 12345) >>> 0;
  return values[Math.floor((state / 2 ** 32) * values.length)];
}

interface Walk {
  user: User;
  readonly tabs: User[];
  /** The present tab, before the step. */
  sight: Sight;
  /** Set by a step in which the player went on with the run on screen, or chose to end it. */
  usesRun: boolean;
  /** The scores that may become a best in this step. */
  earned: number[];
}

/** Waits for what the last action set off, and answers the page's question if it asks one. Tells the answer. */
async function settle(walk: Walk, hasActed: () => Promise<boolean>) {
  const { page } = walk.user;
  const question = page.locator("dialog.question[open]");
  await eventually(async () => (await question.count()) > 0 || (await hasActed())).toBe(true);
  let answer: boolean | undefined;
  if ((await question.count()) > 0) {
    answer = pick([true, false]);
    await question.getByRole("button").nth(Number(answer)).click();
    if (answer) await eventually(hasActed).toBe(true);
    walk.usesRun ||= answer;
  }
  await eventually(() => walk.user.screen()).not.toBe("loading");
  await walk.user.frames(0);
  return answer;
}

/** Does something that leads to another screen. */
async function leave(walk: Walk, act: () => Promise<unknown>) {
  const { page } = walk.user;
  await page.evaluate(() => Object.assign(window, { left: ouro.game ?? document.querySelector("main") }));
  await act();
  return settle(walk, () => page.evaluate(() => window.left !== (ouro.game ?? document.querySelector("main"))));
}

async function go(walk: Walk, link: string) {
  if (new URL(walk.user.page.url()).search === link) return undefined;
  return leave(walk, () => walk.user.goTo(link));
}

/** Goes to the next entry of the history that way, if it is another screen of the site. */
const travel = (step: number) => async (walk: Walk) => {
  const { currentIndex, entries } = await walk.user.devtools.send("Page.getNavigationHistory");
  const here = entries[currentIndex].url;
  let to = currentIndex + step;
  // A dialog leaves an entry with its screen's address, which the page passes through.
  while (entries[to]?.url === here) to += step;
  if (!entries[to]?.url.startsWith("http")) return false;
  const { page } = walk.user;
  await page.evaluate((steps) => void setTimeout(() => history.go(steps)), to - currentIndex);
  await page.waitForURL((url) => url.href !== here, { waitUntil: "load" });
  await page.locator("main").waitFor();
  await settle(walk, async () => true);
};

const isPlayable = ({ game, route }: Sight) => Boolean(game) && route !== "replay";

async function play(walk: Walk, ticks: number, isCareful: boolean) {
  const { user, sight } = walk;
  if (!isPlayable(sight)) return false;
  walk.usesRun = true;
  if (sight.screen === "over") {
    await user.pass(700);
    await leave(walk, () => user.press("Space"));
  }
  if ((await user.screen()) !== "playing") await user.press("Space");
  if (sight.game.kind === "shooter") return user.pass(700 + 10 * ticks);
  await user.pass(650);
  await user.page.evaluate(
    async ([ticks, isCareful]) => {
      const { game } = ouro;
      for (let left = ticks; left > 0 && game.status === "running"; left--) {
        const [{ head }, food] = [game.snakes[0], game.food()[0]];
        const gain = food && {
          up: head.y - food.y,
          right: food.x - head.x,
          down: food.y - head.y,
          left: head.x - food.x,
        };
        const [move] = isCareful && gain ? game.safeMoves().sort((a, b) => gain[b] - gain[a]) : [];
        for (const type of move ? ["keydown", "keyup"] : []) {
          const code = `Arrow${move[0].toUpperCase()}${move.slice(1)}`;
          document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
        }
        await stepFrames(1, game.tickMs);
      }
    },
    [ticks, isCareful] as const,
  );
  await user.frames(2, 100);
}

/** Each checks what its control shows, changes it, and gives the options that may then differ. */
const SNAKE_SETTINGS = [
  async (user: User, { wrap }) => {
    expect(await user.field("Wrap round the edges").isChecked()).toBe(wrap);
    await user.field("Wrap round the edges").click();
    return ["wrap"];
  },
  async (user: User, { width, height }) => {
    expect(await user.field("Board size").inputValue()).toBe(`${width}x${height}`);
    await user.field("Board size").selectOption(width === 24 ? "13x21" : "24x21");
    // The start, and what is scattered over the board, follow its size.
    return ["width", "height", "snakes", "food", "portals", "obstacles"];
  },
  async (user: User) => {
    await user.page.getByRole("radiogroup", { name: "Speed" }).locator("label:not(:has(:checked))").first().click();
    return ["tickMs", "fastestTickMs"];
  },
  async (user: User, { width, food }) => {
    const foods = user.page.getByRole("radiogroup", { name: "Foods" });
    if (width < 256) expect(await foods.locator("label:has(:checked)").textContent()).toBe(String(food));
    await foods.locator("label:not(:has(:checked))").last().click();
    return ["food"];
  },
];

/** A resumed game lists its starts where a new one counts them, so the bodies stand in for both. */
function rulesOf({ seed: _seed, ...options }) {
  if (!options.snakes) return options;
  return { ...options, snakes: createSnake({ ...options, seed: 1 }).snakes.map((snake) => snake.body()) };
}

async function changeDifficulty(user: User, { difficulty }) {
  const choice = user.page.locator("dialog").getByRole("radiogroup", { name: "Difficulty" });
  expect((await choice.locator("label:has(:checked)").textContent()).toLowerCase()).toBe(difficulty);
  await choice.locator("label:not(:has(:checked))").first().click();
  return ["difficulty"];
}

const STEPS_BY_NAME: Record<string, (walk: Walk) => Promise<unknown>> = {
  "follow a link": (walk) => go(walk, pick(LINKS)),
  play: (walk) => play(walk, pick([5, 20, 40]), true),
  crash: (walk) => play(walk, 40, false),
  async pause({ user, sight }) {
    if (sight.screen !== "playing" || !isPlayable(sight)) return false;
    await user.press("p");
    expect(await user.screen()).toBe("paused");
  },
  async restart(walk) {
    if (!isPlayable(walk.sight) || !walk.sight.isRun) return false;
    // A short run restarts without a question.
    walk.usesRun = (await leave(walk, () => walk.user.press("r"))) !== false;
  },
  async "change a setting"(walk) {
    const { user, sight } = walk;
    if (sight.route !== "snake" && sight.route !== "shooter") return false;
    const { options } = sight.game;
    const change = sight.route === "snake" ? pick(SNAKE_SETTINGS) : changeDifficulty;
    await user.inSettings(async () => {
      let changed: string[];
      const answer = await leave(walk, async () => {
        changed = await change(user, options);
      });
      const { game } = await look(user);
      if (answer === false) return expect(game.hash).toBe(sight.game.hash);
      const [old, now] = [options, game.options].map(rulesOf);
      const differing = Object.keys({ ...old, ...now }).filter((name) => !isDeepStrictEqual(old[name], now[name]));
      expect(differing).toContain(changed[0]);
      expect(changed).toEqual(expect.arrayContaining(differing));
    });
  },
  async "go home"(walk) {
    if (!walk.sight.game) return false;
    await leave(walk, () => walk.user.page.locator(".bar nav button").last().click());
  },
  Back: travel(-1),
  Forward: travel(1),
  async reload({ user, sight }) {
    await user.reload();
    const after = await look(user);
    if (sight.isRun) expect(after.game.hash).toBe(sight.game.hash);
    expect(after.wins).toEqual(sight.wins);
  },
  async "open a tab"(walk) {
    if (walk.tabs.length > 1) return false;
    walk.user = await walk.user.newTab(pick(["", walk.user.page.url().replace(/^[^?]*/, "")]));
    walk.tabs.push(walk.user);
  },
  async "switch tabs"(walk) {
    if (walk.tabs.length === 1) return false;
    await walk.user.lookAway();
    walk.user = walk.tabs.find((tab) => tab !== walk.user);
  },
  async "close a tab"(walk) {
    if (walk.tabs.length === 1) return false;
    // Leaving the site first lets the page hear that it goes, which closing it from a script would not wait for.
    await walk.user.page.goto("about:blank");
    await walk.user.page.close();
    walk.tabs.splice(walk.tabs.indexOf(walk.user), 1);
    [walk.user] = walk.tabs;
  },
  async import(walk) {
    if ((await go(walk, "?page=records")) === false) return;
    await walk.user.page.locator("[name=import]").setInputFiles(EXPORT);
    await eventually(() => walk.user.text(".import-status")).toContain("Imported");
    walk.earned.push(...IMPORTED_BESTS);
    expect((await lookAtStorage(walk.user)).stars["first-bite"]).toBe(3);
  },
  async "continue a game"(walk) {
    if ((await go(walk, "?page=records")) === false) return;
    await walk.user.page.locator(".records[aria-busy=false]").waitFor();
    if ((await walk.user.button("Continue").count()) === 0) return;
    await leave(walk, () => walk.user.click("Continue"));
    expect(await walk.user.screen()).toBe("paused");
  },
  async "keep a level"(walk) {
    const { user } = walk;
    if ((await go(walk, "?page=editor")) === false) return;
    await user.page.locator(".editor-board").click({ position: { x: pick([200, 240, 280]), y: pick([90, 120, 150]) } });
    await user.press("k");
    await eventually(() => user.text(".editor-note")).toContain("Kept");
    const draft = JSON.parse((await user.stored())["ouro.draft"]).data.text;
    expect((await lookAtStorage(user)).levels).toContain(draft);
  },
};

const OFTEN = ["play", "play", "play", "play", "follow a link", "follow a link", "change a setting", "pause", "Back"];

describePage("wandering", (open) => {
  it(`loses nothing and tells the truth, on walk ${SEED}`, { timeout: 3000 * STEPS }, async () => {
    const user = await open("", { before: seedThePage });
    // The browser's own question, before a reload or a close would lose something.
    user.page.context().on("dialog", (dialog) => dialog.accept());
    const walk = { user, tabs: [user] } as Walk;
    const taken: string[] = [];
    while (taken.length < STEPS) {
      const name = pick([...Object.keys(STEPS_BY_NAME), ...OFTEN]);
      const [sight, stored] = [await look(walk.user), await lookAtStorage(walk.user)];
      const runs = runsIn(await Promise.all(walk.tabs.map(look)), stored, false);
      Object.assign(walk, { sight, usesRun: false, earned: [] });
      const step = `${name} at ${new URL(walk.user.page.url()).search} (${sight.screen})`;
      try {
        if ((await STEPS_BY_NAME[name](walk)) === false) continue;
        const [sights, storedNow] = [await Promise.all(walk.tabs.map(look)), await lookAtStorage(walk.user)];
        for (const each of sights) expectScreenToAgree(each);
        const now = await look(walk.user);
        if (walk.usesRun) walk.earned.push(sight.game?.score, now.screen === "over" ? now.game.score : undefined);
        expectNothingLost(stored, storedNow, walk.earned);
        const kept = runs.filter((hash) => !(walk.usesRun && hash === sight.game?.hash));
        expect(runsIn(sights, storedNow, true), "the runs").toEqual(expect.arrayContaining(kept));
      } catch (cause) {
        throw new Error(`Step ${taken.length + 1}, ${step}, after:\n${taken.slice(-6).join("\n")}\n${cause}`, {
          cause,
        });
      }
      taken.push(step);
    }
    const names = new Set(taken.map((step) => step.split(" at ")[0]));
    expect([...names].sort(), "the kinds of step that were taken").toEqual(Object.keys(STEPS_BY_NAME).sort());
  });
});
