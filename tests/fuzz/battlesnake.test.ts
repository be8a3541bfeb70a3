import assert from "node:assert/strict";
import fc from "fast-check";
import { fromBattlesnake, toBattlesnake } from "../../web/engine/battlesnake/index.ts";
import { createSnake } from "../../web/engine/index.ts";
import { fullRequest, request } from "../support/battlesnake.ts";
import { HEADER_BYTES, resealed } from "../support/snapshots.ts";
import { attempt, fuzz, isRefusal } from "./support/fuzz.ts";
import { among, choice, editData, edits } from "./support/mutate.ts";
import { playsOrRefuses } from "./support/play.ts";

const REQUESTS = [
  fullRequest(),
  request(["0,0 1,0 1,0", "0,1"], { name: "wrapped", width: 2, height: 3, minimumFood: 5, hazards: "1,2" }),
  request(["0,0 0,1", ["3,3 3,3", 2], "6,6"], { name: "solo", food: "3,4", foodSpawnChance: 90 }),
];
const reaches = { played: 0.1, refused: 0.1 };

fuzz("battlesnake: requests", { reaches }, fc.tuple(among(REQUESTS), edits(2)), ([from, list], reach) => {
  const read = attempt(() => fromBattlesnake(editData(from, list)));
  if (isRefusal(read)) return reach("refused");
  using game = read;
  using again = fromBattlesnake(JSON.parse(JSON.stringify(toBattlesnake(game))));
  assert.equal(again.hash(), game.hash());
  assert.deepEqual(toBattlesnake(again), toBattlesnake(game));
  if (playsOrRefuses(game.options)) reach("played");
});

const OPTIONS = [...REQUESTS.map(fromBattlesnake), createSnake({ preset: "battlesnake", snakes: 9, seed: 1 })].map(
  (game) => JSON.parse(JSON.stringify(game.options)),
);

fuzz("battlesnake: options", { weight: 0.5, reaches }, fc.tuple(among(OPTIONS), edits(1)), ([from, list], reach) => {
  reach(playsOrRefuses({ ...editData(from, list), preset: "battlesnake" }) ? "played" : "refused");
});

const forgeries = fc.tuple(among(OPTIONS), fc.nat(4), choice);

fuzz(
  "battlesnake: forged snapshots",
  { reaches: { played: 0.04, refused: 0.5 } },
  forgeries,
  ([options, ticks, where], reach) => {
    using game = createSnake(options);
    for (let tick = 0; tick < ticks; tick++) game.step();
    const forged = game.snapshot();
    forged[HEADER_BYTES + ((where >> 3) % (forged.length - HEADER_BYTES))] ^= 1 << (where & 7);
    if (isRefusal(attempt(() => game.restore(resealed(forged))))) return reach("refused");
    reach("played");
    for (let tick = 0; tick < 8; tick++) {
      game.lookAhead(() => game.step());
      game.step(game.snakes.map((_, snake) => game.safeMoves(snake)[0]));
      game.restore(game.snapshot());
    }
    for (const snake of game.snakes.keys()) toBattlesnake(game, snake);
  },
);
