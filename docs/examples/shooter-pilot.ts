// A pilot for the shooter that knows only what a player sees, and has a player's limits: it glances at the field now
// and then, minds only the nearest threats, misjudges them a little, and takes them all to fly straight on.

import { Button, createShooter, type Point, type ShooterGame } from "ouro-arcade";

/** It looks at the field five times a second, and holds its keys in between. */
const GLANCE_TICKS = 12;
const FORESIGHT_TICKS = 36;
const THREATS_MINDED = 8;
/** It misplaces a threat by up to this many pixels along each axis. */
const BLUR = 12;
const SPEED = 4;
const SLOW_SPEED = 2;
/** How far above the bottom edge it likes to fly, and how far it climbs for a pick-up. */
const CRUISING_HEIGHT = 70;
const CEILING = 240;
/** The ship keeps this far from the edges. */
const MARGIN = 16;
/** The room that it likes to leave round a thing, in pixels. */
const ELBOW_ROOM = 14;
const SHIP_RADIUS = 3;
const CRASH = 10_000;

interface Motion extends Point {
  readonly dx: number;
  readonly dy: number;
}
interface Threat extends Motion {
  readonly halfWidth: number;
  readonly halfHeight: number;
}
/** The ship, and the size of the field that holds it in. */
interface Ship extends Point {
  readonly width: number;
  readonly height: number;
}
interface Manoeuvre {
  readonly buttons: number;
  readonly dx: number;
  readonly dy: number;
  /** How long it lasts before the ship stops. */
  readonly ticks: number;
}

const MANOEUVRES: readonly Manoeuvre[] = [0, -1, 1].flatMap((x) =>
  [0, -1, 1].flatMap((y) => {
    if (x === 0 && y === 0) return [{ buttons: 0, dx: 0, dy: 0, ticks: 0 }];
    const buttons = [Button.left, 0, Button.right][x + 1] | [Button.up, 0, Button.down][y + 1];
    const [dx, dy] = [x / Math.sqrt(x * x + y * y), y / Math.sqrt(x * x + y * y)];
    return [
      { buttons: buttons | Button.focus, dx: dx * SLOW_SPEED, dy: dy * SLOW_SPEED, ticks: GLANCE_TICKS },
      { buttons, dx: dx * SPEED, dy: dy * SPEED, ticks: GLANCE_TICKS },
      { buttons, dx: dx * SPEED, dy: dy * SPEED, ticks: FORESIGHT_TICKS },
    ];
  }),
);

export interface ShooterPilot {
  /** The buttons for the next tick: `game.step(pilot.next())`. */
  next(): number;
}

/** It flies `campaign` and `endless`, and never takes a continue. */
export function createShooterPilot(game: ShooterGame): ShooterPilot {
  let held = 0;
  let noise = game.seed;
  const blur = (): number => {
    noise = (Math.imul(noise, 1664525) + 1013904223) >>> 0;
    return (noise / 2 ** 31 - 1) * BLUR;
  };
  return {
    next(): number {
      if (game.act === "continue") return 0;
      if (game.tick % GLANCE_TICKS === 0) held = decide(game, blur);
      return held;
    },
  };
}

function decide(game: ShooterGame, blur: () => number): number {
  const { x, y, safeTicks } = game.player;
  const ship = { x, y, width: game.width, height: game.height };
  const threats = threatsTo(ship, game).map((threat) => ({ ...threat, x: threat.x + blur(), y: threat.y + blur() }));
  const goal = goalOf(ship, game);
  let best = { buttons: 0, cost: Infinity };
  for (const manoeuvre of MANOEUVRES) {
    const cost = danger(ship, manoeuvre, threats) + distance(placeAfter(ship, manoeuvre, GLANCE_TICKS), goal);
    if (cost < best.cost) best = { buttons: manoeuvre.buttons, cost };
  }
  const trapped = best.cost >= CRASH / 5 && safeTicks === 0;
  return best.buttons | Button.fire | (trapped ? Button.bomb : 0);
}

function threatsTo(ship: Point, game: ShooterGame): Threat[] {
  const threats: Threat[] = game.enemies().filter((enemy) => enemy.kind !== "turret");
  for (const { x, y, dx, dy, hostile, kind } of game.bullets()) {
    const radius = kind === "orb" ? 6 : 3;
    if (hostile && distance(ship, { x, y }) < 200)
      threats.push({ x, y, dx, dy, halfWidth: radius, halfHeight: radius });
  }
  const nearness = ({ x, y, dx, dy }: Threat): number =>
    distance(ship, { x: x + dx * GLANCE_TICKS, y: y + dy * GLANCE_TICKS });
  return threats.sort((a, b) => nearness(a) - nearness(b) || a.x - b.x).slice(0, THREATS_MINDED);
}

/** The nearest pick-up within reach, or else the place below the nearest enemy, leading it a little. */
function goalOf(ship: Point, game: ShooterGame): Point {
  const nearest = <Thing extends Point>(things: Thing[]): Thing | undefined =>
    things.sort((a, b) => Math.abs(a.x - ship.x) - Math.abs(b.x - ship.x))[0];
  const pickup = nearest(game.pickups().filter(({ y }) => y > game.height - CEILING));
  if (pickup) return pickup;
  const targets = game.enemies().filter(({ x, y }) => x > 0 && x < game.width && y > 0 && y < ship.y - 40);
  const prey = targets.find(({ kind }) => kind === "carrier") ?? nearest(targets);
  return {
    x: prey ? clamp(prey.x + prey.dx * 24, 40, game.width - 40) : game.width / 2,
    y: game.height - CRUISING_HEIGHT,
  };
}

function danger(ship: Ship, manoeuvre: Manoeuvre, threats: readonly Threat[]): number {
  let sum = 0;
  for (let tick = 2; tick <= FORESIGHT_TICKS; tick += 2) {
    const { x, y } = placeAfter(ship, manoeuvre, tick);
    for (const threat of threats) {
      const gapX = Math.abs(threat.x + threat.dx * tick - x) - threat.halfWidth;
      const gapY = Math.abs(threat.y + threat.dy * tick - y) - threat.halfHeight;
      const gap = Math.max(gapX, gapY) - SHIP_RADIUS;
      // A crash after the next glance can still be avoided.
      if (gap <= 0) sum += tick <= GLANCE_TICKS ? CRASH : CRASH / tick;
      else if (gap < ELBOW_ROOM) sum += (20 * (ELBOW_ROOM - gap)) / tick;
    }
  }
  return sum;
}

function placeAfter(ship: Ship, { dx, dy, ticks }: Manoeuvre, tick: number): Point {
  const moving = Math.min(tick, ticks);
  return {
    x: clamp(ship.x + dx * moving, MARGIN, ship.width - MARGIN),
    y: clamp(ship.y + dy * moving, MARGIN, ship.height - MARGIN),
  };
}

function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

// Run as a program, it flies a whole campaign and reports on each stage.
if (process.argv[1] === import.meta.filename) {
  const game = createShooter({ difficulty: "easy", seed: 1 });
  const pilot = createShooterPilot(game);
  while (game.status === "running") {
    game.step(pilot.next());
    if (game.events().some(({ type }) => type === "stage-cleared")) console.log(game);
  }
  console.log(game);
  game.dispose();
}
