import type { Game, GameState } from "../game.ts";
import type { Point } from "../point.ts";
import type {
  Act,
  BossName,
  BulletKind,
  Difficulty,
  EnemyKind,
  PickupKind,
  ShooterEventType,
  ShooterField,
  ShooterMode,
} from "./names.ts";

export interface ShooterOptions {
  /** Default `"campaign"`. */
  readonly mode?: ShooterMode;
  /** 0 to 2³²−1; random when left out. */
  readonly seed?: number;
  /** Default `"normal"`, which is the only one that `original` has. */
  readonly difficulty?: Difficulty;
  /** Where a campaign starts: 1 to 5. The other modes start at 1. */
  readonly stage?: number;
  /** Default `"wide"`, 640×480, which is the only one that `original` has. `"upright"` is 400×640. */
  readonly field?: ShooterField;
  /** No life is ever lost. */
  readonly practice?: boolean;
  /** Keep the commands for `replay()`. */
  readonly record?: boolean;
}

/** What `game.options` holds. */
export type ResolvedShooterOptions = Required<Omit<ShooterOptions, "record">>;

/** A centre, in pixels from the top left of the field, and how far it moves in a tick. */
interface Moving extends Point {
  readonly dx: number;
  readonly dy: number;
}

export interface Player extends Point {
  readonly lives: number;
  readonly bombs: number;
  /** 1 to 5. */
  readonly weapon: number;
  /** Takes the next hit in place of a life. */
  readonly shield: boolean;
  /** For how many more ticks nothing hurts it. */
  readonly safeTicks: number;
  readonly focused: boolean;
}

/** `dx` and `dy` are its move in the last tick. */
export interface Enemy extends Moving {
  /** Never used twice in a game. */
  readonly id: number;
  readonly kind: EnemyKind;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** The share that is left, 0 to 1. */
  readonly health: number;
  /** Large if it was never hit. */
  readonly ticksSinceHit: number;
  /** In ticks. */
  readonly age: number;
}

export interface Bullet extends Moving {
  readonly hostile: boolean;
  readonly kind: BulletKind;
}

export interface Pickup extends Moving {
  readonly kind: PickupKind;
}

export interface Boss {
  /** Its id in `enemies()`. */
  readonly id: number;
  readonly name: BossName;
  /** From 1. */
  readonly phase: number;
  readonly phases: number;
  /** The share of this phase that is left, 0 to 1. */
  readonly health: number;
}

export type ShooterEvent = Point &
  (
    | { readonly type: "downed"; readonly kind: EnemyKind; readonly score: number }
    | { readonly type: "picked"; readonly kind: PickupKind }
    | { readonly type: "stage-cleared"; readonly score: number }
    | { readonly type: Exclude<ShooterEventType, "downed" | "picked" | "stage-cleared"> }
  );

export interface ShooterGameState
  extends GameState,
    Omit<ShooterGame, keyof Game | "boss" | "enemies" | "bullets" | "pickups" | "step" | "run" | "toString"> {
  readonly kind: "shooter";
  readonly boss?: Boss;
  readonly enemies: Enemy[];
  /** The ship's first, and then in reading order. */
  readonly bullets: Bullet[];
  readonly pickups: Pickup[];
}

export interface ShooterGame extends Game<ShooterEvent> {
  readonly kind: "shooter";
  readonly options: ResolvedShooterOptions;
  readonly mode: ShooterMode;
  readonly difficulty: Difficulty;
  readonly practice: boolean;
  /** The size of the field, in pixels. */
  readonly width: number;
  readonly height: number;
  /** The ship as it is at this read. */
  readonly player: Player;
  readonly boss: Boss | undefined;
  /** 1 to 5. In `endless`, the scenery now showing. */
  readonly stage: number;
  /** The wave of `endless`. */
  readonly wave: number;
  /** How many pixels of ground have passed. */
  readonly scroll: number;
  /** `original` is always in `"waves"`. */
  readonly act: Act;
  /** Ticks since the act began. */
  readonly actTicks: number;
  /** How many are left. */
  readonly continues: number;
  /** Enemies downed in quick succession. */
  readonly chain: number;
  readonly multiplier: number;
  readonly grazes: number;
  /** What is left of a bomb's blast, 0 if there is none. */
  readonly bombTicks: number;
  /** The highest score reached: a continue sets `score` back to 0. */
  readonly highScore: number;
  /** One tick, with these `Button` bits held. `dx` and `dy` are a stick or a finger: -127 to 127 of full speed. */
  step(buttons?: number, dx?: number, dy?: number): void;
  /** The same as one list, as a replay's `moves` gives it. */
  step(command: readonly [buttons: number, dx: number, dy: number]): void;
  /** One tick for each byte of `Button` bits, until the game ends. Returns the ticks run. */
  run(commands: Uint8Array): number;
  /** Oldest first. */
  enemies(): Enemy[];
  bullets(): Bullet[];
  pickups(): Pickup[];
  state(): ShooterGameState;
  /** A summary in one line, which Node's `console.log` prints too. */
  toString(): string;
}
