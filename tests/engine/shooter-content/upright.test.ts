import { describe, expect, test } from "vitest";
import { Button, createShooter, playReplay } from "../../../web/engine/index.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { forge, sample } from "../../support/replays.ts";
import { fly, IDLE } from "./flights.ts";

const upright = (options) => createShooter({ field: "upright", seed: 1, practice: true, ...options });

test("the field is 400×640, and the ship reaches its corners", () => {
  const game = upright();
  expect(game).toMatchObject({ width: 400, height: 640, options: { field: "upright" }, player: { x: 200, y: 560 } });
  expect(String(game)).toContain("campaign, upright, normal");
  game.run(new Uint8Array(300).fill(Button.up | Button.left));
  expect(game.player).toMatchObject({ x: 16, y: 16 });
  game.run(new Uint8Array(300).fill(Button.down | Button.right));
  expect(game.player).toMatchObject({ x: 384, y: 624 });
});

describe.each([
  { mode: "campaign", seed: 1 },
  { mode: "campaign", seed: 2, difficulty: "hard" },
  { mode: "endless", seed: 3 },
])("$mode from seed $seed", (options) => {
  test("shows every enemy in the line of fire for a second, and keeps the slow ones between the edges", () => {
    const game = upright(options);
    const seen = new Map();
    const astray = new Set();
    const watch = () => {
      if (game.tick % 5 !== 0) return false;
      for (const { id, kind, x, y, halfWidth } of game.enemies()) {
        const isInLine = x >= 16 && x <= 384 && y > 0 && y < 500;
        seen.set(id, { kind, tick: game.tick, ticksInLine: (seen.get(id)?.ticksInLine ?? 0) + (isInLine ? 5 : 0) });
        const mayCross = ["scout", "diver", "weaver"].includes(kind);
        if (!mayCross && (x < halfWidth || x > 400 - halfWidth)) astray.add(kind);
      }
      return game.wave > 48 && game.act === "clear";
    };
    fly(game, watch, IDLE);
    const gone = [...seen.values()].filter(({ tick }) => tick < game.tick - 5);
    expect(gone.length).toBeGreaterThan(400);
    expect(gone.filter(({ ticksInLine }) => ticksInLine < 60)).toEqual([]);
    expect([...astray]).toEqual([]);
  });
});

test("the gate in each of the last boss's skins reaches the ship's row on the field", () => {
  const game = fly(upright({ stage: 5 }), ({ boss }) => boss?.phase === 3, IDLE);
  const gates = [];
  const watch = () => {
    const { x, y } = game.enemies().find(({ kind }) => kind === "boss");
    const skin = game
      .bullets()
      .filter((one) => one.kind === "orb" && one.dy > 0 && Math.hypot(one.x - x, one.y - y) < 3);
    const angles = skin.map(({ dx, dy }) => Math.atan2(dx, dy)).sort((a, b) => a - b);
    const gaps = angles.slice(1).map((angle, index) => angle - angles[index]);
    const widest = gaps.indexOf(Math.max(...gaps));
    if (widest >= 0) gates.push(x + (560 - y) * Math.tan(angles[widest] + gaps[widest] / 2));
    return game.boss.phase === 4;
  };
  fly(game, watch, IDLE);
  expect(gates.length).toBeGreaterThan(20);
  expect(gates.filter((x) => x < 16 || x > 384)).toEqual([]);
});

test("only an upright replay names its field, and needs rules 2", () => {
  const [tall, wide] = ["upright", "wide"].map((field) => upright({ field, record: true }).replay());
  expect(tall).toMatch(/rules=2;.*field=upright;/s);
  expect(wide).toContain("rules=1;");
  expect(wide).not.toContain("field");
  expect(playReplay(tall).options.field).toBe("upright");
});

test.each([
  ["rules=2", "rules=1", "its options belong to rules 2"],
  ["field=upright;", "", "its options belong to rules 1"],
  ["field=upright", "field=round", 'field must be "wide" or "upright"'],
  ["rules=2", "rules=3", "newer version of Ouro"],
])("a replay with %s changed to %j is refused", (from, to, words) => {
  expectRefusal(() => playReplay(forge(sample("shooter-upright"), from, to)), words);
});
