// The shooter's numbers that the core and the host agree on. Both compile this file, so it imports nothing.

/** Positions and speeds are fixed point, with this many bits below the pixel. */
export const FIXED_SHIFT = 16;
export const FIXED_ONE = 1 << FIXED_SHIFT;

/** The wide field, in pixels. */
export const FIELD_WIDTH = 640;
export const FIELD_HEIGHT = 480;
export const UPRIGHT_WIDTH = 400;
export const UPRIGHT_HEIGHT = 640;

export const TICKS_PER_SECOND = 60;
export const STAGE_COUNT = 5;
/** How long a continue is offered. */
export const CONTINUE_TICKS = 600;
/** A stick's reach along one axis. */
export const FULL_STICK = 127;

export enum Mode {
  original,
  campaign,
  endless,
}

export enum Field {
  wide,
  upright,
}

export enum Difficulty {
  easy,
  normal,
  hard,
}

export enum Button {
  up = 1,
  down = 2,
  left = 4,
  right = 8,
  fire = 16,
  bomb = 32,
  focus = 64,
  all = 127,
}

export enum EnemyKind {
  plane,
  scout,
  diver,
  weaver,
  turret,
  gunship,
  spinner,
  carrier,
  boss,
}

export enum BossName {
  albatross,
  scorpion,
  halo,
  leviathan,
  ouroboros,
}

/** The first two are the ship's, the rest hostile. */
export enum BulletKind {
  shot,
  wing,
  pellet,
  orb,
  needle,
}

export enum PickupKind {
  weapon,
  shield,
  bomb,
  life,
}

export enum Act {
  title,
  waves,
  warning,
  boss,
  clear,
  ending,
  continuing,
}

/** An event's point is in fixed point, its `actor` is a kind of enemy or pick-up, and its `value` is a score. */
export enum ShooterEvent {
  shot,
  enemyShot,
  hit,
  downed,
  cancelled,
  grazed,
  picked,
  bombed,
  shieldLost,
  lifeLost,
  phaseEnded,
  bossDowned,
  stageCleared,
  continued,
}

/** A full pool drops the newcomer. */
export const MOST_SHOTS = 256;
export const MOST_HOSTILE_BULLETS = 2048;
export const MOST_ENEMIES = 96;
export const MOST_PICKUPS = 16;
export const MOST_SCORE = 999_999_999;
