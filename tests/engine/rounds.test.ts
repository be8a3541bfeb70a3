import { describe, expect, test } from "vitest";
import { CAMPAIGN } from "../../web/app/snake/campaign/levels.ts";
import { createBots, createSnake, parseLevel } from "../../web/engine/index.ts";
import { rulesOf, TWISTS } from "../../web/engine/snake/presets.ts";
import { roundOf } from "../../web/engine/snake/rounds.ts";

const COUNTS = [2, 3, 4, 5, 6, 7, 8];
const LEVELS = CAMPAIGN.map(({ level }) => level);
const levelNamed = (wanted) => LEVELS.find(({ name }) => name === wanted);
const headsOf = ({ snakes }) => snakes.map(({ body }) => body[0]);
const coloursOf = (options) => new Set(headsOf(options).map(({ x, y }) => (x + y) % 2));

describe("starts", () => {
  test.each(COUNTS)("%i on the open field are symmetric, and on one colour", (count) => {
    const options = roundOf(count, 0, {});
    const { width, height } = options;
    const heads = headsOf(options);
    const images = heads.map(({ x, y }) => ({ x: count % 2 ? x : width - 1 - x, y: height - 1 - y }));
    expect(new Set(images)).toEqual(new Set(heads));
    expect(coloursOf(options).size).toBe(1);
  });

  test("on every board they are plain data, on one colour, and safe for a moment without a key", () => {
    for (const level of [undefined, ...LEVELS]) {
      for (const count of COUNTS) {
        const [options, name] = [roundOf(count, 0, {}, level), `${count} on ${level?.name}`];
        const game = createSnake({ ...JSON.parse(JSON.stringify(options)), seed: 1 });
        expect(game.hash(), name).toBe(createSnake({ ...options, seed: 1 }).hash());
        expect(coloursOf(options).size, name).toBe(1);
        for (let tick = 0; tick < 3; tick++) game.step();
        expect(game.snakes.filter(({ alive }) => alive).length, name).toBe(count);
      }
    }
  });

  test.each([undefined, "Ghost Walk"])("each seat has each start once in a rotation, on %s", (name) => {
    const rounds = [7, 8, 9, 10, 11].map((rotation) => roundOf(5, rotation, {}, levelNamed(name)).snakes);
    for (let seat = 0; seat < 5; seat++)
      expect(new Set(rounds.map((starts) => starts[seat]))).toEqual(new Set(rounds[0]));
  });

  test("a level's own come first, and the others avoid sealed rooms", () => {
    const level = parseLevel(">....#.........\n.....#.........\n....<#.........\n");
    const heads = headsOf(roundOf(4, 0, {}, level));
    expect(heads.slice(0, 2)).toEqual(level.starts.map(({ x, y }) => ({ x, y })));
    expect(heads.filter(({ x }) => x < 5)).toHaveLength(4);
  });

  test("a level that is too small says how many it takes", () => {
    expect(() => createSnake(roundOf(8, 0, {}, parseLevel(">..\n...\n")))).toThrow(/6/);
  });
});

test.each(TWISTS)("rounds of three with %s end, and most have a winner", (twist) => {
  let won = 0;
  for (let seed = 0; seed < 20; seed++) {
    const game = createSnake({ ...roundOf(3, seed, rulesOf(undefined, [twist])), seed });
    const bots = createBots(game, "medium", { seed });
    while (game.status === "running" && game.tick < 1000) game.run(bots.moves());
    expect(game.status).toBe("over");
    won += Number(game.winner !== undefined);
    bots.dispose();
    game.dispose();
  }
  expect(won).toBeGreaterThan(14);
});

describe("among equal bots", () => {
  const MATCHES = 400;

  /** The widest gap between a seat's share of matches and an equal share, in standard errors. */
  function widestGap(count, target, optionsAt) {
    const matches = new Array(count).fill(0);
    let seed = 0;
    for (let match = 0; match < MATCHES; match++) {
      const wins = new Array(count).fill(0);
      for (let rotation = match; !wins.includes(target); rotation++) {
        const game = createSnake({ ...optionsAt(rotation % count), seed: ++seed });
        const bots = createBots(game, "medium", { seed });
        while (game.status === "running") game.run(bots.moves());
        if (game.winner !== undefined) wins[game.winner]++;
        bots.dispose();
        game.dispose();
      }
      matches[wins.indexOf(target)]++;
    }
    const error = Math.sqrt((MATCHES * (count - 1)) / count ** 2);
    return Math.max(...matches.map((won) => Math.abs(won - MATCHES / count) / error));
  }

  test.each([
    ["Ghost Walk", 2, 1],
    ["Ghost Walk", 2, 3],
    ["Ghost Walk", 4, 3],
  ])("no seat has an edge on %s, with %i snakes and first to %i", (name, count, target) => {
    const rounds = Array.from({ length: count }, (_, rotation) => roundOf(count, rotation, {}, levelNamed(name)));
    expect(widestGap(count, target, (rotation) => rounds[rotation])).toBeLessThan(3);
    // The same measure finds the edge in the core's own placing.
    expect(widestGap(count, target, () => ({ ...rounds[0], snakes: count }))).toBeGreaterThan(3);
  });
});
