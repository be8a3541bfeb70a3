import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromBattlesnake, toBattlesnake } from "../../../web/engine/battlesnake/index.ts";
import { createSnake, playReplay } from "../../../web/engine/index.ts";
import { DIRECTIONS } from "../../../web/engine/snake/names.ts";
import { points, request } from "../../support/battlesnake.ts";
import { isSame, playTurn } from "../../support/model/battlesnake.ts";

const LINE = "3,3 2,3 1,3";

function played(snakes, moves, rules = {}) {
  const game = fromBattlesnake(request(snakes, rules));
  game.step(moves);
  return game;
}

/** Each snake's cause of death, or else its health. */
const fates = (game) => game.snakes.map(({ cause, health }) => cause ?? health);

test.each([
  ["the way back kills", [LINE], "l", {}, ["self"]],
  ["a snake of two turns round", ["3,3 2,3"], "l", {}, [49]],
  ["a snake of two with a stacked tail does not", ["3,3 2,3 2,3"], "l", {}, ["self"]],
  ["a lone head that eats bites itself", ["3,3"], "r", { food: "4,3" }, ["self"]],
  ["lone heads pass each other", ["3,3", "4,3"], "rl", {}, [49, 49]],
  ["a tail leaves although its snake eats", [LINE, "1,2 1,1"], "ru", { food: "4,3" }, [100, 49]],
  ["a stacked tail stays", ["3,3 2,3 2,3", "2,2 2,1"], "ru", {}, [49, "snake"]],
  ["food saves the last point of health", [[LINE, 1]], "r", { food: "4,3" }, [100]],
  ["starving comes before the wall", [["6,3 5,3", 1]], "r", {}, ["starved"]],
  ["a starved snake blocks nobody", [[LINE, 1], "2,2 2,1"], "ru", {}, ["starved", 49]],
  ["nor does one that left the board", ["6,3 5,3 4,3", "5,2 5,1"], "ru", {}, ["wall", 49]],
  ["one that bit itself still does", [LINE, "3,2 3,1"], "lu", {}, ["self", "snake"]],
  ["a hazard drains", [LINE], "r", { hazards: "4,3", hazardDamagePerTurn: 14 }, [35]],
  ["only the head's cell counts", [LINE], "r", { hazards: "3,3 2,3", hazardDamagePerTurn: 14 }, [49]],
  ["stacked hazards add up", [LINE], "r", { hazards: "4,3 0,0 4,3 4,3", hazardDamagePerTurn: 14 }, [7]],
  ["food cancels a hazard", [[LINE, 2]], "r", { hazards: "4,3", food: "4,3", hazardDamagePerTurn: 100 }, [100]],
  ["a harmless hazard takes the blame for starving", [[LINE, 1]], "r", { hazards: "4,3" }, ["hazard"]],
  ["negative damage heals in time", [[LINE, 1]], "r", { hazards: "4,3", hazardDamagePerTurn: -5 }, [5]],
  ["but not past 100", [LINE], "r", { hazards: "4,3", hazardDamagePerTurn: -99 }, [100]],
  [
    "a hazard's victim loses no head-on for another",
    [[LINE, 10], "5,3 6,3"],
    "rl",
    { hazards: "4,3", hazardDamagePerTurn: 14 },
    ["hazard", 35],
  ],
])("%s", (_, snakes, moves, rules, expected) => {
  expect(fates(played(snakes, moves, rules))).toEqual(expected);
});

test("a meal stacks the new tail", () => {
  expect(toBattlesnake(played([LINE], "r", { food: "4,3" })).you.body).toEqual(points("4,3 3,3 2,3 2,3"));
});

test("both heads eat before they are judged", () => {
  const game = played([LINE, "5,3 6,3 6,4"], "rl", { food: "4,3" });
  expect(game).toMatchObject({ status: "over", winner: undefined });
  expect(game.events().map(({ type }) => type)).toEqual(["ate", "died", "ate", "died"]);
  const { board, you } = toBattlesnake(game, 1);
  expect(board).toMatchObject({ snakes: [], food: [] });
  expect(you).toMatchObject({ id: "b", health: 100, body: points("4,3 5,3 6,3 6,3"), length: 4 });
});

test("with no move a snake goes on, or up if it has no neck", () => {
  const game = played(["6,3 5,3", "1,1 1,1 1,1"], undefined, { name: "wrapped" });
  expect(toBattlesnake(game).board.snakes.map(({ head }) => head)).toEqual(points("0,3 1,2"));
});

describe("the end", () => {
  const PAIR = ["6,3 5,3", "1,5 1,4"];

  test("standard ends with one snake left", () => {
    expect(played(PAIR, "ru")).toMatchObject({ status: "over", winner: 1 });
  });

  test("solo goes on until none is", () => {
    const game = played(PAIR, "ru", { name: "solo" });
    expect(game.status).toBe("running");
    game.step("uu");
    expect(game).toMatchObject({ status: "over", winner: undefined });
    expect([0, 1].map((snake) => toBattlesnake(game, snake).you.body)).toEqual([points("7,3 6,3"), points("1,7 1,6")]);
  });

  test("a lone snake plays on under standard, even on a full board", () => {
    const game = played(["0,0 1,0 1,1 1,1"], "u", { food: "0,1", width: 2, height: 2 });
    expect(game.status).toBe("running");
    expect(fromBattlesnake(toBattlesnake(game)).snakes[0].length).toBe(5);
  });
});

describe("new food", () => {
  const fallen = (game, seed: number) => {
    const play = () => {
      game.step("u");
      return game.food();
    };
    return game.lookAhead(play, { seed });
  };

  test("fills up to the minimum, on hazards too, but beside no head", () => {
    const game = fromBattlesnake(
      request(["0,0"], { name: "wrapped", width: 3, height: 3, minimumFood: 9, hazards: "2,1" }),
    );
    expect(fallen(game, 1)).toEqual(points("1,0 2,0 2,1 1,2 2,2").map((point) => ({ ...point, kind: "apple" })));
  });

  test.each([
    [0, 0],
    [1, 0],
    [15, 0.14],
    [100, 0.99],
  ])("with a chance of %i falls in %f of the turns", (foodSpawnChance, share) => {
    const game = fromBattlesnake(request([LINE], { foodSpawnChance }));
    let foods = 0;
    for (let seed = 0; seed < 40_000; seed++) foods += fallen(game, seed).length;
    expect(Math.abs(foods / 40_000 - share)).toBeLessThanOrEqual(share && 0.005);
  });
});

describe("a fresh game", () => {
  const boards = (options) =>
    Array.from(
      { length: 60 },
      (_, seed) => toBattlesnake(createSnake({ preset: "battlesnake", seed, ...options })).board,
    );
  const spell = (list) => [...new Set(list.map(({ x, y }) => `${x},${y}`))].sort().join(" ");
  const heads = ({ snakes }) => snakes.map(({ head }) => head);

  test("has four snakes on the corners or on the sides, a food by each, and one in the centre", () => {
    const all = boards({ snakes: 4 });
    expect(new Set(all.map((board) => spell(heads(board))))).toEqual(new Set(["1,1 1,9 9,1 9,9", "1,5 5,1 5,9 9,5"]));
    expect(spell(all.flatMap(({ food }) => food))).toBe(
      "0,2 0,4 0,6 0,8 10,2 10,4 10,6 10,8 2,0 2,10 4,0 4,10 5,5 6,0 6,10 8,0 8,10",
    );
    for (const { snakes, food } of all) {
      expect(food).toHaveLength(5);
      for (const snake of snakes) expect(snake).toMatchObject({ health: 100, body: Array(3).fill(snake.head) });
    }
  });

  test("lets a stacked snake go any way", () => {
    expect(createSnake({ preset: "battlesnake", snakes: 4 }).safeMoves(2)).toEqual(DIRECTIONS);
  });

  test.each([
    [8, 8, 8, "1,1 1,3 1,6 3,1 3,6 6,1 6,3 6,6", 1],
    [11, 11, 9, "1,1 1,4 1,6 1,9 4,1 4,4 4,6 4,9 6,1 6,4 6,6 6,9 9,1 9,4 9,6 9,9", 10],
    [5, 4, 2, "0,0 0,2 1,1 1,3 2,0 2,2 3,1 3,3 4,0 4,2", 2],
    [3, 3, 4, "0,0 0,2 2,0 2,2", 1],
  ])("of %i×%i with %i snakes starts on %s", (width, height, snakes, starts, foods) => {
    const all = boards({ width, height, snakes });
    expect(spell(all.flatMap(heads))).toBe(starts);
    expect(new Set(all.map(({ food }) => food.length))).toEqual(new Set([foods]));
  });
});

const side = fc.integer({ min: 3, max: 7 });
const anyOptions = fc
  .record({
    ...{ width: side, height: side, seed: fc.nat(), rules: fc.constantFrom({}, { wrap: true }, { solo: true }) },
    ...{ minimumFood: fc.nat(4), foodSpawnChance: fc.nat(100), hazardDamage: fc.integer({ min: -9, max: 40 }) },
    hazards: fc.array(fc.record({ x: fc.nat(2), y: fc.nat(2) })),
    starts: fc.array(fc.record({ length: fc.integer({ min: 1, max: 5 }), health: fc.integer({ min: 1, max: 40 }) }), {
      minLength: 1,
      maxLength: 4,
    }),
  })
  .map(({ rules, starts, ...options }) => ({
    ...{ preset: "battlesnake", record: true, ...rules, ...options },
    snakes: options.seed % 3 ? starts.map((start) => ({ ...start, body: [], direction: "up" })) : starts.length,
  }));

function expectTurn(game, moves) {
  const before = toBattlesnake(game);
  const model = playTurn(before, Object.fromEntries(moves.map((move, index) => [`snake-${index}`, move])));
  const safe = game.snakes.map((_, index) => game.safeMoves(index));
  game.step(moves);
  for (const { id, health, body, cause } of model.snakes) {
    const index = Number(id.at(-1));
    const { you } = toBattlesnake(game, index);
    expect([you.health, you.body, game.snakes[index].cause]).toEqual([health, body, cause]);
    const meetsHead = model.snakes.some((other) => other.id !== id && isSame(other.body[0], body[0]));
    if (safe[index].includes(moves[index]) && !meetsHead) expect(cause).toBeUndefined();
    if (moves[index] && model.snakes.length === 1 && !cause) expect(safe[index]).toContain(moves[index]);
  }
  expect(toBattlesnake(game).board.food).toEqual(expect.arrayContaining(model.food));
}

test("any game follows the model, and comes back whole from a look-ahead, a snapshot, a clone and a replay", () => {
  const whole = (game) => JSON.stringify([game.state(), game.snakes.map((_, index) => toBattlesnake(game, index))]);
  fc.assert(
    fc.property(anyOptions, fc.infiniteStream(fc.nat(99)), (options, luck) => {
      using game = createSnake(options);
      using twin = createSnake({ ...game.options, record: true });
      expect(twin.hash()).toBe(game.hash());
      const choose = (_, index: number) => {
        const roll = luck.next().value;
        const moves = roll < 90 ? game.safeMoves(index) : [...DIRECTIONS, undefined];
        return moves[roll % moves.length];
      };
      while (game.status === "running" && game.tick < 20) {
        const before = whole(game);
        game.lookAhead(() => game.run([0, 1, 2].map(() => game.snakes.map(choose))));
        expect(whole(game)).toBe(before);
        expectTurn(game, game.snakes.map(choose));
        twin.restore(game.snapshot());
      }
      using copy = game.clone();
      using replayed = playReplay(game.replay());
      for (const other of [twin, copy, replayed]) expect(whole(other)).toBe(whole(game));
    }),
    { numRuns: 150 },
  );
});
