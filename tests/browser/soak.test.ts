// Nothing may pile up over long play or many screens. `npm run soak` runs this at full length.
import { expect, it } from "vitest";
import { startServer } from "../cli/command.ts";
import { SAMPLE_LINK } from "../support/replays.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const IS_LONG = import.meta.env.MODE === "soak";
const [PLAY_MS, CHANGES] = IS_LONG ? [600_000, 200] : [10_000, 60];
const READINGS = 5;
const FRANTIC = { "ouro.snake": '{"version":1,"data":{"standard":{"speed":"frantic","foods":5}}}' };
const GAMES = ["?game=snake&mode=chaos", "?game=shooter&mode=endless"];
const TOUR = [
  ...["modes", "campaign", "rivals", "daily", "records", "editor", "bench", "online"].map((page) => `?page=${page}`),
  ...["snake", "shooter", "rivals", "arena", "autopilot", "showpiece", "level&campaign=3"].map(
    (game) => `?game=${game}`,
  ),
  "?game=snake&width=1024&height=1024",
  "?game=daily&kind=snake",
  "?room=soak",
  SAMPLE_LINK,
  "?",
];
/** How far a count may rise. Sounds that are still ringing, and what a game shows just then, make the counts waver. */
const SLACK = { listeners: 10, elements: 100, audioNodes: 150, coreKb: 0, heapKb: 1500 };

/** In the page, before its scripts. */
function watchCoreMemory() {
  const memories = [];
  window.coreBytes = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await real(...args);
      const { memory } = (made.instance ?? made).exports;
      if (memory && !memories.includes(memory)) memories.push(memory);
      return made;
    };
  }
}

/** In the page: plays whatever is on screen, game after game, and gives the ticks played. */
function playFor(ms) {
  const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const arrow = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const end = performance.now() + ms;
  let [ticks, seen, held] = [0, 0, "ArrowUp"];
  return new Promise((done) => {
    requestAnimationFrame(function frame(now) {
      if (now > end && ticks > 0) return done(ticks);
      requestAnimationFrame(frame);
      const { game } = ouro;
      if (document.body.dataset.screen !== "playing") return key("keydown", "Enter");
      if (game.tick === seen) return;
      [ticks, seen] = [ticks + Math.max(0, game.tick - seen), game.tick];
      if (game.snakes) {
        const [{ head }, [food = head]] = [game.snakes[0], game.food()];
        const gain = { up: head.y - food.y, right: food.x - head.x, down: food.y - head.y, left: head.x - food.x };
        key("keydown", arrow(game.safeMoves().sort((a, b) => gain[b] - gain[a])[0] ?? "up"));
      } else if (Math.random() < 0.1) {
        key("keyup", held);
        held = arrow(pick(["up", "right", "down", "left"]));
        for (const code of [held, "Space"]) key("keydown", code);
      }
    });
  });
}

async function read({ page, devtools }) {
  await devtools.send("Performance.enable");
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { metrics } = await devtools.send("Performance.getMetrics");
  const metric = (name) => metrics.find((each) => each.name === name).value;
  return {
    listeners: metric("JSEventListeners"),
    elements: metric("Nodes"),
    audioNodes: metric("AudioHandlers"),
    coreKb: (await page.evaluate(() => coreBytes())) / 1024,
    heapKb: Math.round(metric("JSHeapUsedSize") / 1024),
  };
}

/** The counts that rose. The lowest of the last two readings is held against the highest of the first two. */
function risen(readings) {
  const of = (some, name) => some.map((reading) => reading[name]);
  const rise = (name) => Math.min(...of(readings.slice(-2), name)) - Math.max(...of(readings.slice(0, 2), name));
  return Object.keys(SLACK).filter((name) => rise(name) > SLACK[name]);
}

function expectFlat(readings) {
  if (IS_LONG) console.table(readings);
  expect(Math.min(...Object.values(readings.at(-1)))).toBeGreaterThan(0);
  expect(risen(readings), JSON.stringify(readings)).toEqual([]);
}

async function goTo(user, link) {
  await user.goTo(link);
  await eventually(() => user.screen()).not.toBe("loading");
  await user.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await user.page.locator(".notice:not(.calm)").count(), link).toBe(0);
}

describePage("the soak", (open) => {
  const visit = { realTime: true, stored: FRANTIC, before: watchCoreMemory };
  const timeout = PLAY_MS + 180_000;

  it.for(GAMES)("stays flat over fast play: %s", { timeout }, async (link) => {
    const user = await open(link, visit);
    await user.press("Space");
    // The sound's code loads late, and readings from before it would make it look like a leak.
    await eventually(async () => (await read(user)).audioNodes).toBeGreaterThan(10);
    await user.page.evaluate(playFor, 1000);
    const readings = [];
    while (readings.length < READINGS) {
      expect(await user.page.evaluate(playFor, PLAY_MS / GAMES.length / READINGS)).toBeGreaterThan(0);
      readings.push(await read(user));
    }
    expectFlat(readings);
  });

  it(`stays flat over ${CHANGES} changes of screen`, { timeout }, async () => {
    const { url } = await startServer("serve", "--port", "0");
    const user = await open("", { ...visit, url: url.href });
    await user.press("x");
    const readings = [];
    // The first tour loads every screen's code.
    for (let tour = 0; tour <= CHANGES / TOUR.length; tour++) {
      for (const link of TOUR) {
        await goTo(user, link);
        if (link.includes("game=")) await user.press("Space");
        if (link.includes("room=")) await user.page.locator(".roster").waitFor();
      }
      readings.push(await read(user));
    }
    expectFlat(readings);
  });

  it("would see a leak", async () => {
    const user = await open("", visit);
    const before = await read(user);
    await user.page.evaluate(() => {
      const context = new AudioContext();
      window.kept = Array.from({ length: 500 }, () => [context.createGain(), new Array(2000).fill(0.5)]);
      for (const each of window.kept) addEventListener("x", () => each);
    });
    const after = await read(user);
    expect(risen([before, before, after, after])).toEqual(["listeners", "audioNodes", "heapKb"]);
  });
});
