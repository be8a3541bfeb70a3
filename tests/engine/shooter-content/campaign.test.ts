import { beforeAll, describe, expect, test } from "vitest";
import { createShooter } from "../../../web/engine/index.ts";
import { FIELDS } from "../../../web/engine/shooter/names.ts";
import { fly, IDLE, seeds } from "./flights.ts";

const PHASES = { albatross: 3, scorpion: 3, halo: 3, leviathan: 3, ouroboros: 4 };
const ALL_PHASES = Object.entries(PHASES).flatMap(([name, count]) => seeds(count).map((phase) => `${name} ${phase}`));
const ALL_ACTS = [
  ...seeds(5).flatMap((stage) => ["title", "waves", "warning", "boss", "clear"].map((act) => `${stage} ${act}`)),
  "5 ending",
];

function logOf(game, pilot) {
  const log = { game, acts: new Set(), phases: new Set(), events: [], longestPhase: 0 };
  let phaseTicks = 0;
  const watch = () => {
    const { boss } = game;
    log.acts.add(`${game.stage} ${game.act}`);
    const phase = boss && `${boss.name} ${boss.phase}`;
    phaseTicks = log.phases.has(phase) ? phaseTicks + 1 : 0;
    if (phase) log.phases.add(phase);
    log.longestPhase = Math.max(log.longestPhase, phaseTicks);
    for (const event of game.events()) log.events.push({ ...event, phase });
  };
  fly(game, watch, pilot);
  return log;
}

const ofType = (log, type) => log.events.filter((event) => event.type === type);
const kinds = (events) => [...new Set(events.map((event) => event.kind))].sort();

describe.each(FIELDS)("a whole campaign on easy, on the %s field", (field) => {
  let log: ReturnType<typeof logOf>;
  beforeAll(() => {
    log = logOf(createShooter({ field, difficulty: "easy", seed: 1 }));
  });

  test("goes through every act of every stage, and is won", () => {
    expect([...log.acts]).toEqual(ALL_ACTS);
    expect(log.game.status).toBe("won");
  });

  test("meets every phase of every boss, each of which fires", () => {
    expect([...log.phases]).toEqual(ALL_PHASES);
    expect([...new Set(ofType(log, "enemy-shot").flatMap(({ phase }) => phase ?? []))]).toEqual(ALL_PHASES);
    expect(ofType(log, "boss-downed")).toHaveLength(5);
  });

  test("downs every kind of enemy and takes every kind of pick-up", () => {
    expect(kinds(ofType(log, "downed")).join(" ")).toBe("boss carrier diver gunship scout spinner turret weaver");
    expect(kinds(ofType(log, "picked"))).toEqual(["bomb", "life", "shield", "weapon"]);
  });
});

test("a ship that never fires cannot stall the game: phases time out, and bosses flee unpaid", () => {
  const log = logOf(createShooter({ seed: 1, practice: true }), IDLE);
  expect(log.game.status).toBe("won");
  expect([...log.phases]).toEqual(ALL_PHASES);
  expect(log.longestPhase).toBeLessThan(30 * 60);
  expect(ofType(log, "boss-downed")).toEqual([]);
});

test.each([
  ["easy", 1],
  ["normal", 2],
  ["hard", 3],
])("the bonus for a stage on %s counts %i times", (difficulty, factor) => {
  const game = fly(createShooter({ difficulty, stage: 2, seed: 1, practice: true }), ({ act }) => act === "clear");
  const { lives, bombs } = game.player;
  const { score } = game.events().find(({ type }) => type === "stage-cleared");
  expect(score).toBe((2 * 5000 + lives * 2000 + bombs * 500) * factor);
});

test("a carrier brings back the weapon level that a death took", () => {
  const game = fly(createShooter({ stage: 3, seed: 1 }), ({ player }) => player.lives === 2, IDLE);
  expect(game.player.weapon).toBe(2);
  const newest = Math.max(...game.enemies().map(({ id }) => id));
  game.step();
  expect(game.enemies().find(({ id }) => id > newest)?.kind).toBe("carrier");
});

test.each(FIELDS.flatMap((field) => ["campaign", "endless"].map((mode) => ({ mode, field, difficulty: "hard" }))))(
  "in $field $mode nothing fires from off the field or point blank, and nothing appears on it",
  (options) => {
    const game = createShooter({ ...options, seed: 2, practice: true });
    const unfair = [];
    let [shots, newest] = [0, 0];
    // A reckless tour of the whole field, which comes close to every kind of gun.
    const tour = { next: () => [1, 4, 2, 8, 5, 10, 9, 6, 8, 1, 4, 2][Math.floor(game.tick / 47) % 12] };
    const watch = () => {
      const ship = game.player;
      for (const { type, x, y } of game.events()) {
        if (type !== "enemy-shot") continue;
        shots++;
        const isInView = x >= 0 && x <= game.width && y >= 0 && y <= game.height - 140;
        if (!isInView || Math.hypot(x - ship.x, y - ship.y) < 63.9) unfair.push({ x, y });
      }
      for (const enemy of game.enemies()) {
        if (enemy.id <= newest) continue;
        newest = enemy.id;
        if (enemy.x > 0 && enemy.x < game.width && enemy.y > 0) unfair.push(enemy);
      }
      return game.tick === 50_000;
    };
    fly(game, watch, tour);
    expect(shots).toBeGreaterThan(1000);
    expect(unfair).toEqual([]);
  },
);
