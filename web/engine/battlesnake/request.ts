// A request of Battlesnake's API, and what a game keeps of one besides its position.

import type { Point } from "../point.ts";

/** Here y counts upwards from the bottom row. */
export interface Battlesnake {
  id: string;
  name: string;
  health: number;
  /** Head first. */
  body: Point[];
  head: Point;
  length: number;
  latency: string;
  shout: string;
  squad: string;
  customizations: { color: string; head: string; tail: string };
}

export interface RulesetSettings {
  foodSpawnChance: number;
  minimumFood: number;
  hazardDamagePerTurn: number;
  hazardMap: string;
  hazardMapAuthor: string;
  royale: { shrinkEveryNTurns: number };
  squad: { allowBodyCollisions: boolean; sharedElimination: boolean; sharedHealth: boolean; sharedLength: boolean };
}

/** The body of a request to /start, /move or /end. */
export interface BattlesnakeRequest {
  game: {
    id: string;
    ruleset: { name: string; version: string; settings: RulesetSettings };
    map: string;
    timeout: number;
    source: string;
  };
  turn: number;
  board: { width: number; height: number; food: Point[]; hazards: Point[]; snakes: Battlesnake[] };
  you: Battlesnake;
}

type Loose<Value> = Value extends readonly (infer Item)[]
  ? readonly Item[]
  : Value extends object
    ? { readonly [Key in keyof Value]?: Loose<Value[Key]> }
    : Value;

/** A request that may be cut down to the board's size and each snake's body and health. */
export interface PartialBattlesnakeRequest extends Loose<Omit<BattlesnakeRequest, "board">> {
  readonly board: {
    readonly width: number;
    readonly height: number;
    readonly food?: readonly Point[];
    readonly hazards?: readonly Point[];
    readonly snakes: readonly (Loose<Battlesnake> & { readonly health: number; readonly body: readonly Point[] })[];
  };
}

export type SnakeLabels = Omit<Battlesnake, "health" | "body" | "head" | "length">;

/** What no rule reads. */
export interface Labels {
  readonly game: BattlesnakeRequest["game"];
  /** At tick 0. */
  readonly turn: number;
  readonly snakes: readonly SnakeLabels[];
}

/** By a game's settings, which its clones share. */
export const LABELS: WeakMap<object, Labels> = new WeakMap();

export function usualId(index: number): string {
  return `snake-${index}`;
}

/** From either game's coordinates to the other's. */
export function flipped(points: readonly Point[], height: number): Point[] {
  return points.map(({ x, y }) => ({ x, y: height - 1 - y }));
}
