// The package's whole public surface. Whatever stands here has to keep working in every later release.

export { createBatch } from "./batch/create.ts";
export { type Batch, type BatchOptions, type BatchResults, type BatchRewards, Seen } from "./batch/types.ts";
export { OuroError } from "./error.ts";
export type { Game, GameEvent, GameState, GameStatus } from "./game.ts";
export { formatLevel } from "./level/format.ts";
export { parseLevel } from "./level/parse.ts";
export type { Level, LevelStart, LevelWarning } from "./level/types.ts";
export type { Point } from "./point.ts";
export { replayLink } from "./replay/link.ts";
export { openReplay, type ShooterReplay, type SnakeReplay } from "./replay/open.ts";
export { playReplay } from "./replay/play.ts";
export { createShooter } from "./shooter/definition.ts";
export type {
  Act,
  BossName,
  BulletKind,
  Difficulty,
  EnemyKind,
  PickupKind,
  ShooterField,
  ShooterMode,
} from "./shooter/names.ts";
export { Button } from "./shooter/names.ts";
export type {
  Boss,
  Bullet,
  Enemy,
  Pickup,
  Player,
  ResolvedShooterOptions,
  ShooterEvent,
  ShooterGame,
  ShooterGameState,
  ShooterOptions,
} from "./shooter/types.ts";
export { type Autopilot, type AutopilotOptions, createAutopilot } from "./snake/autopilot.ts";
export { type Bots, createBots, type Strength } from "./snake/bots.ts";
export { createSnake } from "./snake/definition.ts";
export type { FoodKind, SpecialKind } from "./snake/foods.ts";
export type { ListedPiece } from "./snake/listed-pieces.ts";
export { type Cause, Cell, type CellKind, type Direction, Move } from "./snake/names.ts";
export type { ResolvedSnakeOptions, SnakeOptions } from "./snake/options.ts";
export type { ModeName, PresetName, SnakeStart } from "./snake/presets.ts";
export type { SnakeRules } from "./snake/rules.ts";
export type {
  Food,
  Piece,
  Snake,
  SnakeEffect,
  SnakeEvent,
  SnakeGame,
  SnakeGameState,
  SnakeState,
} from "./snake/types.ts";
