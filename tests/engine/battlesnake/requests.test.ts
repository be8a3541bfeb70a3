import { expect, test } from "vitest";
import { fromBattlesnake, toBattlesnake } from "../../../web/engine/battlesnake/index.ts";
import { createShooter, createSnake } from "../../../web/engine/index.ts";
import { fullRequest, points, request } from "../../support/battlesnake.ts";

const preset = "battlesnake";

test("a request comes back as it was, also from a clone, and shares nothing with the game", () => {
  const game = fromBattlesnake(fullRequest());
  const written = toBattlesnake(game, 1);
  expect(written).toEqual(fullRequest());
  written.game.ruleset.settings.royale.shrinkEveryNTurns = 1;
  written.you.customizations.color = "";
  expect(toBattlesnake(game.clone(), 1)).toEqual(fullRequest());
});

test("up is up the screen, the turn counts on, and the living keep their ids", () => {
  const game = fromBattlesnake(fullRequest());
  expect(game.snakes[1].head).toEqual({ x: 5, y: 1 });
  const { turn, board, you } = game.lookAhead(() => {
    game.step(["down", "down"]);
    return toBattlesnake(game, 0);
  });
  expect([turn, you.id, board.snakes.map(({ id, head }) => [id, head])]).toEqual([
    18,
    "__proto__",
    [["7", { x: 5, y: 2 }]],
  ]);
});

test("health and every setting count in the hash", () => {
  const changes = [
    { hazards: "0,0" },
    { hazardDamagePerTurn: 1 },
    { minimumFood: 1 },
    { foodSpawnChance: 1 },
    { name: "solo" },
  ];
  const requests = [request([["1,1", 49]]), ...[{}, ...changes].map((rules) => request(["1,1"], rules))];
  expect(new Set(requests.map(fromBattlesnake).map((game) => game.hash())).size).toBe(7);
});

test("no food falls on the map empty", () => {
  const given = fullRequest();
  given.game.map = "empty";
  given.board.food = [];
  const game = fromBattlesnake(given);
  game.step("ud");
  expect(toBattlesnake(game)).toMatchObject({ game: given.game, board: { food: [] } });
});

test.each([
  ["{}", "the request must be an object"],
  [{}, "board is missing"],
  [request(["1,1"], { name: "royale" }), /game.ruleset.name must be .*"wrapped", not "royale"/],
  [request(["1,1"], { name: "constrictor" }), '"constrictor"'],
  [{ ...request(["1,1"]), game: { map: "hz_spiral" } }, /game.map must be .* not "hz_spiral"/],
  [request(["1,1"], { hazardMap: "hz_scatter" }), /hazardMap must be .* not "hz_scatter"/],
  [request(["1,1"], { viewRadius: 5 }), "settings.viewRadius must be off or left out"],
  [request([]), "board.snakes must be a list of 1 to 64"],
  [request(["1,1"], { width: 256 }), "board.width must be a whole number from 2 to 255"],
  [request([["1,1", 0]]), "board.snakes[0].health must be a whole number from 1 to 100"],
  [request(["1,7"]), "board.snakes[0].body[0].y must be a whole number from 0 to 6, not 7"],
  [request(["0,1 6,1"]), "board.snakes[0].body[1] is not beside the segment before it"],
  [request(["1,1 1,1 1,2"]), "board.snakes[0].body[1] lies on board.snakes[0].body[0], at (1, 1)"],
  [request(["1,1"], { food: "1,1" }), "board.food[0] lies on board.snakes[0].body[0]"],
  [request(["1,1"], { hazards: "-1,0" }), "board.hazards[0].x must be"],
])("the request %j is refused", (given, message) => {
  expect(() => fromBattlesnake(given)).toThrow(message);
});

test.each([
  ...["border", "specials", "obstacles", "portals", "sprint", "peaceful", "arena", "dark", "trail"].map((rule) => [
    { [rule]: true },
    `${rule} cannot go with the preset battlesnake`,
  ]),
  [{ mode: "zen" }, "mode cannot go with"],
  [{ goal: 3 }, "goal cannot go with"],
  [{ solo: true, wrap: true }, "solo cannot go with wrap"],
  [{ food: 2, minimumFood: 3 }, "food must be minimumFood's 3"],
  [{ food: points("1,1") }, "food must be a count, unless snakes lists the starts"],
  [{ snakes: 17 }, "from 1 to 16"],
  [{ snakes: 5, width: 3, height: 3 }, "snakes on a 3×3 board must be a whole number from 1 to 4"],
  [{ hazards: points("11,0") }, "hazards[0].x must be"],
  [{ snakes: [{ body: [], direction: "up", health: 101 }] }, "snakes[0].health must be"],
])("the preset refuses %j", (options, message) => {
  expect(() => createSnake({ preset, ...options })).toThrow(message);
});

test("the preset reads a picture, and takes a count of food as its minimum", () => {
  const game = createSnake({ preset, position: "oo>.\n...*", food: 2 });
  expect(game.options).toMatchObject({ minimumFood: 2, food: [{ x: 3, y: 1 }], snakes: [{ health: 100 }] });
});

test("other games have no health, and make no request", () => {
  expect(createSnake().snakes[0].health).toBeUndefined();
  expect(() => createSnake({ hazards: [] })).toThrow('unknown option "hazards"');
  expect(() => toBattlesnake(createSnake())).toThrow('preset must be "battlesnake", not "standard"');
  expect(() => toBattlesnake(createShooter())).toThrow("game must be a game of Snake");
});
