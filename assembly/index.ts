// What the core exports to the host and to the other modules. It imports nothing but its memory.

export { lastFault, lastFaultDetail, recordFault } from "./core/fault";
export { GAME_EVENT_COUNT, GAME_EVENTS, GAME_SEED, GAME_STATUS, GAME_TICK, GAME_WORK } from "./core/game";
export { GRID_ORIGIN, GRID_STRIDE } from "./core/grid";
export { allocate, allocateZeroed, bytesInUse, enlarge, HEAP_PAGES, release, retain } from "./core/heap";
export { changeLuck } from "./core/journal";
export { keep } from "./core/keep";
export { findAbove } from "./core/scan";
export { listSegments as snakeListSegments, segment as snakeSegment } from "./snake/body";
export { tickMs as snakeTickMs } from "./snake/clock";
export { safeMoves as snakeSafeMoves } from "./snake/danger";
export {
  distances as snakeDistances,
  distancesBytes as snakeDistancesBytes,
  reachable as snakeReachable,
  reachableBytes as snakeReachableBytes,
} from "./snake/flood/index";
export { listFood as snakeListFood, nearestFood as snakeNearestFood } from "./snake/food";
export { bodyHash as snakeBodyHash, hash as snakeHash } from "./snake/hash";
export { clone as snakeClone, create as snakeCreate, destroy as snakeDestroy } from "./snake/lifetime";
export { mark as snakeMark, rewind as snakeRewind } from "./snake/look-ahead";
export { ownerAt as snakeOwnerAt } from "./snake/movement";
export { colour, shrink } from "./snake/overview";
export { portalPoint as snakePortalPoint } from "./snake/portals";
export { tick as snakeTick } from "./snake/rules";
export { run as snakeRun, step as snakeStep } from "./snake/run";
export { restore as snakeRestore, save as snakeSave, snapshotSize as snakeSnapshotSize } from "./snake/snapshot";
export { specialPoint as snakeSpecialPoint, specialTicksLeft as snakeSpecialTicksLeft } from "./snake/specials";
export { reset as snakeReset } from "./snake/start";
export {
  SNAKE_BYTES,
  SNAKE_CAUSE,
  SNAKE_CELLS,
  SNAKE_COIL,
  SNAKE_GAME_FOODS,
  SNAKE_GAME_GRAVE_COUNT,
  SNAKE_GAME_GRAVES,
  SNAKE_GAME_GRID,
  SNAKE_GAME_MS_LEFT,
  SNAKE_GAME_PACE,
  SNAKE_GAME_PACE_LEFT,
  SNAKE_GAME_PIECES,
  SNAKE_GAME_PORTAL_PAIRS,
  SNAKE_GAME_SETUP,
  SNAKE_GAME_SNAKES,
  SNAKE_GAME_SPECIALS,
  SNAKE_GAME_STONES,
  SNAKE_GAME_WINNER,
  SNAKE_GHOST_LEFT,
  SNAKE_HEADING,
  SNAKE_HEALTH,
  SNAKE_RETURNS_IN,
  SNAKE_SCORE,
  SNAKE_STONES_DUE,
} from "./snake/state";
export { lightOf as snakeLight } from "./snake/twists/dark";
export { piecePoint as snakePiecePoint, pieceTraits as snakePieceTraits } from "./snake/twists/pieces";
export { stonePoint as snakeStonePoint } from "./snake/twists/statues";
