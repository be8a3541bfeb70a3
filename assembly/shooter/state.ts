import { Game } from "../core/game";
import { Grid } from "./grid";
import {
  Act,
  BossName,
  Difficulty,
  EnemyKind,
  Field,
  MOST_ENEMIES,
  MOST_PICKUPS,
  Mode,
  PickupKind,
  ShooterEvent,
} from "./layout";
import { Pool } from "./pool";

export const ENEMY_NOTE_WORDS = 6;
export const DIRECTOR_NOTE_WORDS = 12;
/** An enemy that never enters the field is freed at this age. */
export const LONGEST_HOLD = 1800;

export enum EnemyFlag {
  /** It scrolls with the ground, and cannot ram the ship. */
  ground = 1,
  /** Shots are spent on it and do no harm, nor do bombs. */
  invulnerable = 2,
  /** It has yet to enter the field, so it is not freed for being outside. */
  held = 4,
  /** It is freed at the end of the tick, without a trace. */
  gone = 8,
  /** A plane of `original` that does not fire. */
  unarmed = 16,
}

/** Lengths are in fixed point. An `Enemy` is valid for one tick: they close ranks at its end. */
@unmanaged
export class Enemy {
  id: i32;
  kind: EnemyKind;
  x: i32;
  y: i32;
  /** The last move. The core works it out from the change in `x` and `y`. */
  dx: i32;
  dy: i32;
  halfWidth: i32;
  halfHeight: i32;
  health: i32;
  fullHealth: i32;
  /** What downing it scores, before the multiplier. */
  score: i32;
  /** How many ticks it has behaved: 0 the first time. */
  age: i32;
  ticksSinceHit: i32;
  flags: i32;

  @inline has(flag: EnemyFlag): bool {
    return (this.flags & flag) !== 0;
  }

  /** Its spare words, all 0 at first, as any unmanaged class of `i32` fields that fits them. */
  @inline notes<Notes>(): Notes {
    if (<i32>offsetof<Notes>() > ENEMY_NOTE_WORDS * 4) ERROR("These notes are too large for an enemy.");
    return changetype<Notes>(changetype<usize>(this) + offsetof<Enemy>());
  }
}

@unmanaged
export class Pickup {
  kind: PickupKind;
  x: i32;
  y: i32;
  dx: i32;
  dy: i32;
}

export const ENEMY_BYTES: usize = offsetof<Enemy>() + ENEMY_NOTE_WORDS * 4;
export const PICKUP_BYTES: usize = offsetof<Pickup>();

/** The director's notes, the enemies (oldest first) and the pick-ups follow it in one allocation. */
@unmanaged
export class ShooterGame extends Game {
  mode: Mode;
  difficulty: Difficulty;
  firstStage: i32;
  practice: bool;
  field: Field;
  /** The size of the field, in fixed point. */
  width: i32;
  height: i32;
  shots: Pool;
  hostile: Pool;
  // Room to work in during a tick.
  grid: Grid;
  planes: Pool;
  targets: usize;

  // From here on the fields are plain numbers, which snapshots and clones copy byte for byte.
  /** The ship's centre and its last move. */
  x: i32;
  y: i32;
  dx: i32;
  dy: i32;
  lives: i32;
  bombs: i32;
  weapon: i32;
  shield: i32;
  safeTicks: i32;
  focused: i32;
  reloadTicks: i32;
  bombTicks: i32;
  /** Those of the last tick's buttons for which a fresh press matters. */
  held: i32;

  score: i32;
  highScore: i32;
  chain: i32;
  chainTicks: i32;
  multiplier: i32;
  grazes: i32;
  continues: i32;

  act: Act;
  /** It counts up before the director is called, which therefore sees 1 first. */
  actTicks: i32;
  /** Where a continue leads back to. */
  pausedAct: Act;
  pausedActTicks: i32;
  stage: i32;
  wave: i32;
  scroll: i32;
  bossName: BossName;
  bossPhase: i32;
  bossPhases: i32;

  /** In `original`, the ticks until the next plane. */
  planeTicks: i32;
  lastId: i32;
  enemyCount: i32;
  pickupCount: i32;

  /** The director's spare words, all 0 after a reset, as any unmanaged class of `i32` fields that fits them. */
  @inline notes<Notes>(): Notes {
    if (<i32>offsetof<Notes>() > DIRECTOR_NOTE_WORDS * 4) ERROR("These notes are too large for the director.");
    return changetype<Notes>(changetype<usize>(this) + NOTES_AT);
  }

  @inline enemy(index: i32): Enemy {
    return changetype<Enemy>(changetype<usize>(this) + ENEMIES_AT + <usize>index * ENEMY_BYTES);
  }

  @inline pickup(index: i32): Pickup {
    return changetype<Pickup>(changetype<usize>(this) + PICKUPS_AT + <usize>index * PICKUP_BYTES);
  }

  /** The act, or during a continue the one that it leads back to. */
  @inline get playedAct(): Act {
    return this.act === Act.continuing ? this.pausedAct : this.act;
  }

  @inline get isOriginal(): bool {
    return this.mode === Mode.original;
  }

  @inline get isUpright(): bool {
    return this.field === Field.upright;
  }

  @inline get numbers(): usize {
    return changetype<usize>(this) + offsetof<ShooterGame>("x");
  }

  /** The numbers, the notes and the live enemies, which lie in a row. */
  @inline get numberBytes(): usize {
    return changetype<usize>(this.enemy(this.enemyCount)) - this.numbers;
  }

  /** Whether an enemy's box reaches to within `margin` of the field. */
  isNearField(enemy: Enemy, margin: i32): bool {
    const reachX = enemy.halfWidth + margin;
    const reachY = enemy.halfHeight + margin;
    return enemy.x > -reachX && enemy.x < this.width + reachX && enemy.y > -reachY && enemy.y < this.height + reachY;
  }

  announce(type: ShooterEvent, x: i32, y: i32, kind: i32 = 0, score: i32 = 0): void {
    this.emit(type, kind, x, y, score);
  }
}

export const NOTES_AT: usize = offsetof<ShooterGame>();
export const ENEMIES_AT: usize = NOTES_AT + DIRECTOR_NOTE_WORDS * 4;
export const PICKUPS_AT: usize = ENEMIES_AT + <usize>MOST_ENEMIES * ENEMY_BYTES;
export const GAME_BYTES: usize = PICKUPS_AT + <usize>MOST_PICKUPS * PICKUP_BYTES;
