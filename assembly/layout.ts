// The numbers that the core and the host agree on. Both compile this file, so it imports nothing.

export enum Status {
  running,
  over,
  won,
}

/** Why the core refused a call. It never traps: it returns one of these and leaves the game as it was. */
export enum Fault {
  none,
  outOfMemory,
  notASnapshot,
  snapshotDamaged,
  snapshotOfOtherOptions,
  snapshotUnsound,
  bodyNotConnected,
  bodyOnWall,
  bodyOverlaps,
  facesNeck,
  startTooLong,
  noRoomToStart,
  foodOnWall,
  foodOnSnake,
  foodTwice,
  foodOnPortal,
  bodyOnPortal,
  bodiesOverlap,
  tooManySnakes,
  portalOnWall,
  portalTwice,
  pieceOffFloor,
  pieceOnSnake,
}

/** The words of one event. What `actor` and `value` mean depends on the type. */
export enum EventWord {
  type,
  actor,
  x,
  y,
  value,
  count,
}

/** A point crosses the boundary as one word: `x | (y << POINT_SHIFT)`. */
export const POINT_SHIFT = 16;
export const POINT_MASK = 0xffff;

export enum Move {
  up,
  right,
  down,
  left,
  none,
}

/** The low bits of a grid byte. The bits from `DETAIL_SHIFT` up hold a body's heading, a food's kind or a `Solid`. */
export enum Cell {
  empty,
  wall,
  snake,
  food,
  portal,
  mask = 7,
}
export const DETAIL_SHIFT = 3;
/** Set on floor outside the field, and on a body that lies there. */
export const SEALED = 0x80;
/** A palette has an entry for each kind of cell, and from this one on an entry for a body with each heading. */
export const PALETTE_BODY = 8;

export enum Cause {
  none,
  wall,
  self,
  snake,
  headOn,
  /** Only under Battlesnake's rules, as is the next. */
  starved,
  hazard,
}

/** Under Battlesnake's rules, a snake has this much after a meal. */
export const FULL_HEALTH = 100;

/** The words of one segment of a dead snake, under Battlesnake's rules. */
export enum GraveWord {
  snake,
  x,
  y,
  count,
}

/** The detail of a food's grid byte. */
export enum FoodKind {
  apple,
  gold,
  fast,
  slow,
  shrink,
  flip,
  ghost,
  poison,
  /** Picking it up is no meal. */
  key,
  count,
}

/** The detail of a wall's grid byte. */
export enum Solid {
  wall,
  /** The frame round the board. */
  edge,
  crate,
  chest,
  stone,
  cracked,
}

/**
 * The low four bits of a piece's traits. Above them are a bit for each shielded side, in the order of `Move`, then its
 * `Drift`, and then the number that it shares with its twin, key or chest, or 0. Only a setup lists stones as pieces.
 */
export enum PieceKind {
  apple,
  key,
  chest,
  crate,
  mark,
  stone,
  cracked,
}
export const PIECE_SHIELDS_SHIFT = 4;
export const PIECE_DRIFT_SHIFT = 8;
export const PIECE_PAIR_SHIFT = 16;

/** Bits. With neither, a flying apple drifts right and down. */
export enum Drift {
  left = 1,
  up = 2,
}

/** Flying apples move in each tick whose number this divides. */
export const FLIGHT_TICKS = 3;

/** How long the effects last, in ticks. */
export const PACE_TICKS = 40;
export const GHOST_TICKS = 30;

/** Of a bot; `none` leaves the snake to a person. */
export enum Strength {
  easy,
  medium,
  hard,
  expert,
  none,
}

export enum SnakeEvent {
  ate,
  died,
  won,
  expired,
  built,
  warped,
  waited,
  returned,
  timeUp,
  flipped,
  tunnelled,
  unlocked,
  pushed,
  delivered,
  broke,
  crumbled,
}

/**
 * The first words of a Snake setup. The seven lists that the last of them count follow, in the same order.
 * A rule that is off must be 0: snake/setup.ts derives the mask of the rules in force from that.
 */
export enum SetupWord {
  width,
  height,
  wrap,
  border,
  isLevel,
  tickMs,
  fastestTickMs,
  foodCount,
  snakeCount,
  /** A bit for each `FoodKind` that appears by itself. */
  specialKinds,
  obstacles,
  buildsWalls,
  scatteredPortals,
  sprintMs,
  peaceful,
  goal,
  arena,
  flipping,
  tunnels,
  flying,
  shields,
  keys,
  crates,
  statues,
  dark,
  trail,
  /** Under these rules `foodCount` is the least food, and the setup ends with each snake's first health. */
  battlesnake,
  solo,
  foodSpawnChance,
  hazardDamage,
  /** A point each. */
  listedWalls,
  /** Two points each. */
  listedPortals,
  /** A point each. */
  listedApples,
  /** A point and a `FoodKind` each. */
  listedSpecials,
  /** A point and its traits each: see `PieceKind`. */
  listedPieces,
  /** See `StartWord`. The core spreads the snakes that have none. */
  listedStarts,
  /** A point each, in rising order. */
  listedHazards,
  count,
}

/** The first words of a start. Its points follow, head first; with none, the core draws a cell and a heading. */
export enum StartWord {
  heading,
  /** 0 for the usual one. */
  length,
  points,
  count,
}

/** The bytes of a batch's observation that go beyond `Cell`. */
export enum Seen {
  /** Plus its heading. */
  head = 5,
  /** Plus its `FoodKind`, for any but an apple. */
  special = 8,
  /** A key and a chest have a byte for each of `SEEN_PAIRS`. */
  key = 16,
  chest = 23,
  crate = 30,
  mark,
  stone,
  cracked,
  dark,
  otherBody,
  /** Plus its heading. */
  otherHead,
  /** Added to any of the above. */
  hazard = 64,
  /** Plus 16 times its pair, and a bit for each `Move` that it is shielded on or drifts in. */
  twistedApple = 128,
}

/** An observation tells this many pairs apart, and then begins again. */
export const SEEN_PAIRS = 7;

/** An observation has the first six, and those of the rest that its game's rules call for. */
export enum Plane {
  walls,
  foods,
  head,
  body,
  otherHeads,
  otherBodies,
  timeLeft,
  portals,
  // In the order of `FoodKind`.
  gold,
  fast,
  slow,
  shrink,
  flip,
  ghost,
  poison,
  ghostLeft,
  pace,
  twins,
  // In the order of `Move`.
  up,
  right,
  down,
  left,
  // In the order of `PieceKind`.
  keys,
  chests,
  crates,
  marks,
  stones,
  dark,
  health,
  otherHealth,
  hazards,
  healing,
}

/** The arrays of a batch. All from `rewards` on have four bytes for each place. */
export enum BatchArray {
  observations,
  finalObservations,
  actions,
  terminated,
  truncated,
  alive,
  ended,
  finalWins,
  health,
  finalHealth,
  rewards,
  safeMoves,
  seeds,
  msLeft,
  finalSeeds,
  finalMsLeft,
  finalScores,
  finalSteps,
  finalLengths,
  /** The number of each game's next episode. */
  nextEpisodes,
  /** The handle of each game's rivals. */
  teams,
  count,
}

/** In place of a batch's radius of vision. */
export const WHOLE_BOARD = -1;
