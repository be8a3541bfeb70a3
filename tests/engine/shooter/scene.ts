// Games with things placed in them by hand, through exports of the core that the package does not offer.

import { createShooter, type ShooterGame, type ShooterOptions } from "../../../web/engine/index.ts";
import type { CoreShooterGame } from "../../../web/engine/shooter/game.ts";
import { shooter } from "../../../web/engine/shooter/module.ts";
import { BULLET_KINDS, type BulletKind, PICKUP_KINDS, type PickupKind } from "../../../web/engine/shooter/names.ts";
import { FIXED_ONE } from "../../../web/engine/shooter/read.ts";

/** In pixels, and pixels a tick. */
export interface Placed {
  x: number;
  y: number;
  dx?: number;
  dy?: number;
}

const handleOf = (game: ShooterGame) => (game as CoreShooterGame).handle;
const fixed = ({ x, y, dx = 0, dy = 0 }: Placed) =>
  [x, y, dx, dy].map((pixels) => Math.round(pixels * FIXED_ONE)) as [number, number, number, number];

/** `original`, with no planes but those that are placed. */
export function emptySky(options: ShooterOptions = {}) {
  const game = createShooter({ mode: "original", seed: 1, ...options });
  shooter.holdPlanes(handleOf(game));
  return game;
}

export function plane(game: ShooterGame, at: Placed, armed = false) {
  return shooter.placePlane(handleOf(game), ...fixed(at), armed);
}

export function bullet(game: ShooterGame, kind: BulletKind, at: Placed, owner = 0) {
  return Boolean(shooter.placeBullet(handleOf(game), BULLET_KINDS.indexOf(kind), ...fixed(at), owner));
}

export function pickup(game: ShooterGame, kind: PickupKind, { x, y }: Placed = game.player) {
  const [fixedX, fixedY] = fixed({ x, y });
  shooter.placePickup(handleOf(game), PICKUP_KINDS.indexOf(kind), fixedX, fixedY);
}

export function hold(game: ShooterGame, ticks: number, buttons = 0) {
  return game.run(new Uint8Array(ticks).fill(buttons));
}

export function eventTypes(game: ShooterGame) {
  return game.events().map(({ type }) => type);
}

/** Buttons that change every few ticks, the same for the same seed. */
export function fidget(ticks: number, seed: number) {
  let state = seed;
  return Uint8Array.from({ length: ticks }, (_, tick) => {
    if (tick % 9 === 0) state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 25;
  });
}
