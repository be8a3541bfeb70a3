import { readdirSync, readFileSync } from "node:fs";
import { createBots, createSnake, type SnakeGame, type SnakeOptions } from "../../web/engine/index.ts";

const FOLDER = new URL("../samples/replays/", import.meta.url);

export const SAMPLE_NAMES = readdirSync(FOLDER).flatMap((name) => name.match(/^.*(?=\.txt$)/) ?? []);

export function sampleUrl(name: string): URL {
  return new URL(`${name}.txt`, FOLDER);
}

export function sample(name: string): string {
  return readFileSync(sampleUrl(name), "utf8");
}

/** Changes a replay's fields and gives it the check that fits them, worked out as docs/replays.md says. */
export function forge(replay: string, from: string | RegExp, to: string): string {
  const before = /^ouroreplay1;(.*;)check=/.exec(replay.replace(/\s/g, ""))?.[1] ?? "";
  const fields = before.replace(from, to);
  if (fields === before) throw new Error(`The replay has no ${from} to change`);
  let sum = 0x811c9dc5;
  for (const byte of Buffer.from(fields)) sum = Math.imul(sum ^ byte, 0x01000193) >>> 0;
  return `ouro replay 1;${fields}check=${sum.toString(16).padStart(8, "0")};`;
}

/** A recording game that never ends by itself. */
export function endless(options: SnakeOptions = {}): SnakeGame {
  return createSnake({ record: true, seed: 1, wrap: true, peaceful: true, food: 0, ...options });
}

/** A snake that turns at random, so that its replay packs badly. */
export function tooLongForLink(ticks = 500_000): string {
  const game = endless();
  let random = 1;
  const nextMove = (): number => {
    random = (random * 48_271) % 0x7fffffff;
    return random % 5;
  };
  game.run(Uint8Array.from({ length: ticks }, nextMove));
  return game.replay();
}

/** An arena in which the first snake scores, and then loses it all by going straight on. */
export function lostArena(): { replay: string; peak: number; last: number } {
  const game = createSnake({ record: true, seed: 1, arena: true, snakes: 2, width: 20, height: 20, food: 20 });
  const bots = createBots(game, ["hard", "easy"], { seed: 1 });
  let peak = 0;
  while (game.tick < 1000 && (peak < 5 || game.score > 0)) {
    if (peak < 5) game.run(bots.moves());
    else game.step();
    peak = Math.max(peak, game.score);
  }
  return { replay: game.replay(), peak, last: game.score };
}

/** A round between bots, played to its end. */
export function botRound(options: SnakeOptions): SnakeGame {
  const game = createSnake({ record: true, seed: 1, width: 27, height: 19, food: 6, sprint: 15, ...options });
  const bots = createBots(
    game,
    game.snakes.map(() => "medium"),
    { seed: 1 },
  );
  while (game.status === "running") game.run(bots.moves());
  return game;
}

/** Two snakes that run into the walls in the same tick. */
export function drawnRound(): SnakeGame {
  const snakes = [2, 6].map((y) => ({ body: [{ x: 2, y }], direction: "right" as const }));
  const game = createSnake({ record: true, seed: 1, width: 12, height: 9, food: 0, snakes });
  while (game.status === "running") game.step();
  return game;
}

// A link as the first release wrote it. Every later one has to open it, so it is never regenerated.

/** Standard Snake with seed 1, stopped after 300 ticks of 130 ms with 24 points. */
export const SAMPLE_REPLAY = `ouro replay 1;
game=snake;rules=1;seed=1;ticks=300;hash=6377aa9b4c085950;
width=17;height=15;tickMs=130;fastestTickMs=130;food=1;starts=133473727;
commands=1axrBuuBprsBq6pB2p1BqBcB4B5BgB7B9bB6xzB5B6xadrn0qB1i71aBckd2vmb0;
check=fd16046a;
`;
export const SAMPLE_HASH = "6377aa9b4c085950";
export const SAMPLE_LINK =
  "?game=replay#replay=1006wTY5BcoQgEEX3nmKOAKIQi2LT--xygRZ6xHIUpTExOX2YWc3q139V_9VPZ063TPsDf2_SNhOu5HjDhWw-H8ROWiYKNcrsF3ZKCBuRo9PKGMRh7Lz46Ide2OZnDiU6aWykeYrFyf61-awOJewduRCXrzeS0tPLBXN5EtUZZVpjG5_WFbdQGV4ZzhP2zHDoHdpdwgEeOuhhAgPDCPr6q0VfGPImDpCzkQh-Ce33OtZPPpJf3D1ILTqNtvkH1yivh0f";
