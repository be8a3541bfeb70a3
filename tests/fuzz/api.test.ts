import assert from "node:assert/strict";
import fc from "fast-check";
import { core } from "../../web/engine/core.ts";
import { createBatch, createShooter } from "../../web/engine/index.ts";
import { shadow } from "../engine/batch/shadow.ts";
import { Match } from "../support/model/compare.ts";
import { anyGame, choices } from "../support/model/games.ts";
import { safeMoves } from "../support/model/rules.ts";
import { act, World } from "./support/actions.ts";
import { attempt, fuzz, isRefusal } from "./support/fuzz.ts";
import { among, choice, editData, edits, NAMES, NUMBERS, pick } from "./support/mutate.ts";
import { playsOrRefuses } from "./support/play.ts";

const side = fc.integer({ min: 3, max: 24 });
const record = fc.boolean();
const plainSnake = fc.record({ seed: choice, width: side, height: side, wrap: fc.boolean(), food: fc.nat(30), record });
const richSnake = fc
  .tuple(anyGame(12), fc.record({ arena: among([true, false, false]), record }))
  .map(([options, more]) => ({ ...options, ...more }));
const shooter = fc
  .tuple(
    among([
      { mode: "original" },
      { mode: "endless", difficulty: "hard" },
      { mode: "endless", field: "upright" },
      ...[1, 2, 3, 4, 5].map((stage) => ({ stage, field: stage % 2 ? "wide" : "upright" })),
    ]),
    fc.record({ seed: choice, practice: fc.boolean(), record }),
  )
  .map(([options, more]) => ({ ...options, ...more }));

const sessions = fc.record({
  snakes: fc.array(fc.oneof(plainSnake, richSnake), { minLength: 1, maxLength: 3 }),
  shooters: fc.array(shooter, { maxLength: 2 }),
  actions: fc.array(fc.tuple(choice, choice, choice), { maxLength: 120, size: "max" }),
});
const PLACES = ["restored", "foreign", "damaged", "disposed", "bots", "autopilot", "batch", "ahead"];

fuzz(
  "calls: several games at once",
  { weight: 0.3, reaches: Object.fromEntries(PLACES.map((place) => [place, 0.1])) },
  sessions,
  ({ snakes, shooters, actions }, reach) => {
    const before = core.bytesInUse();
    const world = new World();
    try {
      for (const options of snakes) world.add(true, options);
      for (const options of shooters) world.add(false, options);
      for (const action of actions) {
        act(world, action, reach);
        for (const subject of world.subjects) subject.checkHash();
      }
      for (const subject of world.subjects) if (!subject.isDisposed) subject.checkAll();
    } finally {
      world.dispose();
    }
    assert.equal(core.bytesInUse(), before);
  },
);

const VALUES = [
  ...NUMBERS,
  ...NAMES,
  undefined,
  null,
  true,
  false,
  Number.NaN,
  -0,
  1n,
  [],
  {},
  new Array(3),
  new Map(),
];
const batchOptions = { count: 3, vision: 2, maxSteps: 9, rewards: { food: 2, step: -0.5 }, width: 6, wrap: true };

fuzz(
  "calls: odd options",
  { reaches: { played: 0.1, refused: 0.1 } },
  fc.tuple(richSnake, shooter, edits(2)),
  ([snakeOptions, shooterOptions, list], reach) => {
    const before = core.bytesInUse();
    reach(playsOrRefuses(editData(snakeOptions, list, VALUES)) ? "played" : "refused");
    const ship = attempt(() => createShooter(editData(shooterOptions, list, VALUES)));
    if (!isRefusal(ship)) {
      assert.equal(ship.run(new Uint8Array(9)), 9);
      ship.dispose();
    }
    const batch = attempt(() => createBatch(editData(batchOptions, list, VALUES)));
    if (!isRefusal(batch)) {
      assert.equal(batch.step(new Uint8Array(batch.count)).rewards.length, batch.count);
      batch.dispose();
    }
    assert.equal(core.bytesInUse(), before);
  },
);

fuzz(
  "calls: against the plain model",
  { weight: 0.1, reaches: { lasted: 0.1, batch: 0.1 } },
  fc.tuple(anyGame(9), choices(40, 10)),
  ([options, list], reach) => {
    const match = new Match(options);
    match.play(list.length, (model, snake) => pick(safeMoves(model, snake), list[model.tick] + snake));
    if (match.model.tick >= 10) reach("lasted");
    const isAlone = match.model.snakes.length === 1;
    match.dispose();
    if (!isAlone) return;
    shadow({ ...options, count: 3, vision: list[0] % 3 || undefined }, 20);
    reach("batch");
  },
);
