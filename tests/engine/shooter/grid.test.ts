// The core finds collisions through a grid. This holds it to checking every pair, by another method and exactly.
import fc from "fast-check";
import { expect, it } from "vitest";
import { Button, createShooter } from "../../../web/engine/index.ts";
import { bullet, emptySky, type Placed, plane } from "./scene.ts";

type Body = Required<Placed>;

/** The moment of the tick at which `a` first is within the box round `b`, if it ever is. */
function meeting(a: Body, b: Body, halfWidth: number, halfHeight: number) {
  let [from, to] = [0, 1];
  for (const [gap, move, half] of [
    [a.x - b.x, a.dx - b.dx, halfWidth],
    [a.y - b.y, a.dy - b.dy, halfHeight],
  ]) {
    if (move === 0 && Math.abs(gap) >= half) return undefined;
    if (move === 0) continue;
    const ends = [(-half - gap) / move, (half - gap) / move];
    from = Math.max(from, Math.min(...ends));
    to = Math.min(to, Math.max(...ends));
  }
  return from < to ? from : undefined;
}

function everyPair(shots: Body[], pellets: Body[], planes: Body[], ship: Body) {
  const gone = new Set<Body>();
  const meets = (a: Body, b: Body, x: number, y = x) => meeting(a, b, x, y) !== undefined;
  for (const shot of shots) for (const pellet of pellets) if (meets(shot, pellet, 8, 20)) gone.add(shot).add(pellet);
  const shootPlanes = (bullets: Body[]) => {
    for (const one of bullets.filter((one) => !gone.has(one))) {
      const times = planes.map((target) => meeting(one, target, 16, 16) ?? 2);
      if (Math.min(2, ...times) < 2) gone.add(one).add(planes[times.indexOf(Math.min(...times))]);
    }
  };
  shootPlanes(shots);
  const score = 100 * planes.filter((one) => gone.has(one)).length;
  shootPlanes(pellets);
  const hits = [
    ...pellets.filter((one) => !gone.has(one) && meets(one, ship, 16)),
    ...planes.filter((one) => meets(one, ship, 32)),
  ];
  for (const one of hits) gone.add(one);
  for (const a of planes) for (const b of planes) if (a !== b && meets(a, b, 32)) gone.add(a);
  const left = (bodies: Body[], margin: number) =>
    bodies
      .filter((one) => !gone.has(one))
      .map(({ x, y, dx, dy }) => ({ x: x + dx, y: y + dy }))
      .filter(({ x, y }) => x >= -margin && x <= 640 + margin && y >= -margin && y <= 480 + margin);
  return { bullets: left([...shots, ...pellets], 8), enemies: left(planes, 15.9), score, lives: hits.length ? 2 : 3 };
}

// Quarter pixels make edges touch often, and keep the model's quotients apart unless they are equal.
const quarters = (least: number, most: number) =>
  fc.noBias(fc.integer({ min: least * 4, max: most * 4 })).map((n) => n / 4);
const bodies = (speed: number, maxLength: number) =>
  fc.array(
    fc.record({
      x: quarters(-40, 680),
      y: quarters(-40, 520),
      dx: quarters(-speed, speed),
      dy: quarters(-speed, speed),
    }),
    { maxLength, size: "max" },
  );

it.each([0, 4, 60, 700])("equals checking every pair, at up to %i px a tick", (speed) => {
  const scenes = [bodies(speed, 150), bodies(speed, 150), bodies(speed, 30), fc.boolean()] as const;
  fc.assert(
    fc.property(...scenes, (shots, pellets, planes, moving) => {
      const game = emptySky();
      for (const one of shots) bullet(game, "shot", one);
      for (const one of pellets) bullet(game, "pellet", one);
      for (const one of planes) plane(game, one);
      game.step(moving ? Button.left : 0);
      const points = (list: Placed[]) => list.map(({ x, y }) => ({ x, y }));
      const { score, player } = game;
      expect({ bullets: points(game.bullets()), enemies: points(game.enemies()), score, lives: player.lives }).toEqual(
        everyPair(shots, pellets, planes, { x: 320, y: 400, dx: moving ? -3 : 0, dy: 0 }),
      );
      game.dispose();
    }),
    { numRuns: 150 },
  );
});

it("grazes and hits as measuring every bullet's distance does", () => {
  const near = fc.record({
    x: quarters(260, 380),
    y: quarters(340, 460),
    dx: quarters(-40, 40),
    dy: quarters(-40, 40),
  });
  const distance = ({ x, y, dx, dy }: Body) => {
    const time = Math.min(Math.max(((320 - x) * dx + (400 - y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
    return Math.hypot(x + dx * time - 320, y + dy * time - 400);
  };
  fc.assert(
    fc.property(fc.array(near, { maxLength: 40, size: "max" }), fc.constantFrom("pellet", "orb"), (bullets, kind) => {
      const gaps = bullets.map((one) => distance(one) - (kind === "orb" ? 6 : 3));
      fc.pre(gaps.every((gap) => Math.abs(gap - 3) > 1e-9 && Math.abs(gap - 20) > 1e-9));
      const game = createShooter({ seed: 1 });
      for (const one of bullets) bullet(game, kind, one);
      game.step();
      expect(game.grazes).toBe(gaps.filter((gap) => gap > 3 && gap < 20).length);
      expect(game.player.lives).toBe(gaps.some((gap) => gap < 3) ? 2 : 3);
      game.dispose();
    }),
    { numRuns: 300 },
  );
});
