import { once } from "node:events";
import { expect, test } from "vitest";
import { createSnake } from "../../../web/engine/index.ts";
import { expectError, ouro, start } from "../command.ts";
import { bot, match } from "./support.ts";

/** Nobody can die, so every bot is asked at every tick. */
const CALM = "--seed 1 --games 1 --wrap --peaceful --food 0";
const atTick2 = (code: string) => bot(`export default (game) => {\n  if (game.tick === 2) { ${code} }\n};`);
const faultsOf = ({ games }, player: number) => games[0].faults.filter((fault) => fault.player === player);

test("each way to go wrong is one fault of that bot alone, with its tick and place, and the bot plays on", () => {
  const cases = [
    ['throw new TypeError("oops")', "error", "threw TypeError: oops", true],
    ['return Promise.reject(new Error("no"))', "error", "threw Error: no", true],
    ['return new Promise(() => setTimeout(() => { throw new Error("late") }))', "error", "Error: late", true],
    ['return "sideways"', "answer", 'answered "sideways"', false],
    ["process.exit(3)", "crash", "called process.exit(3)", true],
    ["for (;;);", "timeout", "took more than 200 ms", true],
    ["Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)", "timeout", "took more than 200 ms", true],
    ["return new Promise(() => {})", "timeout", "took more than 200 ms", false],
  ] as const;
  const files = cases.map(([code]) => atTick2(code));
  const report = match(files, `${CALM} --ticks 5 --move-time 200`);
  expect(report.players.map(({ faults }) => faults)).toEqual(cases.map(() => 1));
  for (const [player, [, kind, words, hasPlace]] of cases.entries()) {
    const [fault] = faultsOf(report, player);
    expect(fault).toMatchObject({ tick: 2, kind, message: expect.stringContaining(words) });
    // The debugger has a moment to find a hang's place, which a busy machine may not give it.
    if (hasPlace && (kind !== "timeout" || fault.place)) expect(fault.place).toContain(`${files[player]}:2:`);
  }
  const untouched = createSnake({ seed: report.games[0].seed, snakes: 8, wrap: true, peaceful: true, food: 0 });
  for (let tick = 0; tick < 5; tick++) untouched.step();
  expect(report.games[0].hash).toBe(untouched.hash());
});

test("a timer's error or exit after the last move is a fault of that game", () => {
  const files = ['throw new Error("late")', "process.exit(3)"].map((code) => atTick2(`setTimeout(() => { ${code} })`));
  const report = match(files, `${CALM} --ticks 3`);
  expect(faultsOf(report, 0)).toMatchObject([{ tick: 3, message: expect.stringContaining("Error: late") }]);
  expect(faultsOf(report, 1)).toMatchObject([{ tick: 3, message: "called process.exit(3)" }]);
});

test("filling the memory, and ending while loading, are faults", () => {
  const glutton = atTick2("for (const kept = []; ; ) kept.push(Buffer.alloc(2 ** 25, 1))");
  const report = match([glutton, bot("process.exit(0)")], `${CALM} --ticks 4 --move-time 60000`);
  expect(faultsOf(report, 0)).toMatchObject([{ tick: 2, message: expect.stringContaining("ran out of memory") }]);
  expect(faultsOf(report, 1)[0]).toMatchObject({ tick: 0, message: "did not load: it called process.exit(0)" });
});

test("a bot that keeps stalling sits out, and a slow first move is no fault", () => {
  const stuck = bot("export default (game) => game.tick > 0 ? new Promise(() => {}) : undefined");
  const late = bot(
    "export default async (game) => { if (game.tick === 0) await new Promise((go) => setTimeout(go, 300)) }",
  );
  const { stdout } = ouro("match", stuck, late, ...`${CALM} --ticks 20 --move-time 100`.split(" "));
  expect(stdout).toContain(`${stuck} had 4 faults`);
  expect(stdout).toContain("game 1, tick 1, and 2 more like it: took more than 100 ms");
  expect(stdout).toContain("game 1, tick 4: sat out the rest of the game");
  expect(stdout).not.toContain(`${late} had`);
});

const GREEDY = `
  import { createBots, createSnake } from "ouro-arcade";
  const choose = (game, snake) => createBots(game, "hard", { seed: 1 }).move(snake);`;

test("nothing that a bot does to its game changes the real one", () => {
  const honest = bot(`${GREEDY} export default choose;`);
  const vandal = bot(`${GREEDY}
    const deeds = [
      (game) => game.step(["up", "up"]), (game) => game.reset(5), (game) => game.grid.fill(1), (game) => game.dispose(),
      (game) => game.restore(createSnake(game.options).snapshot()), (game) => new Uint8Array(game.grid.buffer, game.grid.byteOffset - 1, 1).fill(0),
    ];
    export default (game, snake) => {
      const move = choose(game, snake);
      deeds[game.tick % deeds.length](game);
      return move;
    };`);
  const [first, second] = [honest, vandal].map((file) => match([file, "medium"], "--seed 1 --games 1 --ticks 60"));
  expect(first.games[0]).toMatchObject({ ticks: 60, faults: [] });
  expect(second.games).toEqual(first.games);
});

test("no way of asking tells a bot where the food will fall", () => {
  const seer = bot(`${GREEDY}
    const played = [];
    const after = (game, ...moves) => { for (const move of moves) game.step(move); return String(game.food().map(Object.values)); };
    export default (game) => {
      const move = choose(game, 0);
      played.push(move);
      const restored = createSnake(game.options);
      restored.restore(game.snapshot());
      const reset = game.clone();
      reset.reset();
      let replay = null;
      try { replay = game.replay(); } catch {}
      const guesses = [
        game.lookAhead(() => after(game, move)), game.lookAhead(() => after(game, move), { seed: game.seed }),
        after(game.clone(), move), after(restored, move), after(reset, ...played), after(createSnake(game.options), ...played),
      ];
      console.log(JSON.stringify({ food: after(game), guesses, replay, seeds: [game.seed, game.options.seed], argv: process.argv.slice(2) }));
      return move;
    };`);
  const { games, stderr } = match([seer], "--seed 1 --games 1 --ticks 300");
  const seen = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const meals = seen.slice(1).flatMap(({ food }, tick) => (food === seen[tick].food ? [] : [{ ...seen[tick], food }]));
  expect(meals.length).toBeGreaterThan(15);
  for (const way of meals[0].guesses.keys()) {
    expect(meals.filter(({ guesses, food }) => guesses[way] === food).length).toBeLessThan(3);
  }
  expect(seen[0]).toMatchObject({ replay: null, argv: [], seeds: expect.not.arrayContaining([games[0].seed]) });
});

test("a module's memory and dice give the same games on any threads, and no copy sees a seed twice", () => {
  const moody = bot(
    `const { Move } = require("ouro-arcade");
    let calls = 0;
    module.exports = (game, snake) => {
      if (game.tick === 0) require("node:fs").writeSync(1, process.pid + " " + game.food().map(Object.values) + "\\n");
      return Move[game.safeMoves(snake)[(calls++ + Math.floor(Math.random() * 2)) % 2]];
    };`,
    "odd #name%20 (1).cjs",
  );
  const [one, three] = [1, 3].map((threads) =>
    match([moody, "easy"], `--seed 1 --games 9 --ticks 20 --threads ${threads}`),
  );
  expect(one.players[0].faults).toBe(0);
  expect(three.games).toEqual(one.games);
  expect(new Set(one.stderr.trim().split("\n")).size).toBe(9);
});

test.for([
  ["export const move = () => {};", "has no default export"],
  ["\nexport default (;", "(at line 2)"],
  ['throw new Error("no weights")', "did not load: it threw Error: no weights"],
])("the module %j is refused before any game", ([source, message]) => expectError(["match", bot(source)], message));

test("a file that Node cannot import is refused with the kinds that it can", () =>
  expectError(["match", bot("print('up')", "bot.py")], "A module is .mjs, .js or .cjs"));

test("Ctrl-C prints the games so far, and ends a bot that is hanging", async () => {
  const hanger = bot(`export default (game, snake) => { if (snake === 1) { console.log(process.pid); for (;;); } }`);
  const { child, ended } = start("match", hanger, "easy", ..."--threads 1 --move-time 60000 --json".split(" "));
  const pid = Number(await once(child.stderr, "data"));
  child.kill("SIGINT");
  const report = JSON.parse(String(await once(child.stdout, "data")));
  expect(report).toMatchObject({ interrupted: true, planned: 100, games: [{ number: 1 }] });
  expect((await ended).status).toBe(130);
  await expect
    .poll(() =>
      Promise.resolve()
        .then(() => process.kill(pid, 0))
        .catch(({ code }) => code),
    )
    .toBe("ESRCH");
});
