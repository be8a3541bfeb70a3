// Where the host finds the fields that it reads in place.

import { Pool } from "./pool";
import { ENEMIES_AT, ENEMY_BYTES, Enemy, PICKUP_BYTES, PICKUPS_AT, Pickup, ShooterGame } from "./state";
import { Storm } from "./storm";

export const SHOOTER_X = offsetof<ShooterGame>("x");
export const SHOOTER_Y = offsetof<ShooterGame>("y");
export const SHOOTER_LIVES = offsetof<ShooterGame>("lives");
export const SHOOTER_BOMBS = offsetof<ShooterGame>("bombs");
export const SHOOTER_WEAPON = offsetof<ShooterGame>("weapon");
export const SHOOTER_SHIELD = offsetof<ShooterGame>("shield");
export const SHOOTER_SAFE_TICKS = offsetof<ShooterGame>("safeTicks");
export const SHOOTER_FOCUSED = offsetof<ShooterGame>("focused");
export const SHOOTER_BOMB_TICKS = offsetof<ShooterGame>("bombTicks");
export const SHOOTER_SCORE = offsetof<ShooterGame>("score");
export const SHOOTER_HIGH_SCORE = offsetof<ShooterGame>("highScore");
export const SHOOTER_CHAIN = offsetof<ShooterGame>("chain");
export const SHOOTER_MULTIPLIER = offsetof<ShooterGame>("multiplier");
export const SHOOTER_GRAZES = offsetof<ShooterGame>("grazes");
export const SHOOTER_CONTINUES = offsetof<ShooterGame>("continues");
export const SHOOTER_ACT = offsetof<ShooterGame>("act");
export const SHOOTER_ACT_TICKS = offsetof<ShooterGame>("actTicks");
export const SHOOTER_STAGE = offsetof<ShooterGame>("stage");
export const SHOOTER_WAVE = offsetof<ShooterGame>("wave");
export const SHOOTER_SCROLL = offsetof<ShooterGame>("scroll");
export const SHOOTER_BOSS_NAME = offsetof<ShooterGame>("bossName");
export const SHOOTER_BOSS_PHASE = offsetof<ShooterGame>("bossPhase");
export const SHOOTER_BOSS_PHASES = offsetof<ShooterGame>("bossPhases");
export const SHOOTER_ENEMY_COUNT = offsetof<ShooterGame>("enemyCount");
export const SHOOTER_PICKUP_COUNT = offsetof<ShooterGame>("pickupCount");
export const SHOOTER_SHOTS = offsetof<ShooterGame>("shots");
export const SHOOTER_HOSTILE = offsetof<ShooterGame>("hostile");
export const SHOOTER_ENEMIES = ENEMIES_AT;
export const SHOOTER_PICKUPS = PICKUPS_AT;

export const ENEMY_ID = offsetof<Enemy>("id");
export const ENEMY_KIND = offsetof<Enemy>("kind");
export const ENEMY_X = offsetof<Enemy>("x");
export const ENEMY_Y = offsetof<Enemy>("y");
export const ENEMY_DX = offsetof<Enemy>("dx");
export const ENEMY_DY = offsetof<Enemy>("dy");
export const ENEMY_HALF_WIDTH = offsetof<Enemy>("halfWidth");
export const ENEMY_HALF_HEIGHT = offsetof<Enemy>("halfHeight");
export const ENEMY_HEALTH = offsetof<Enemy>("health");
export const ENEMY_FULL_HEALTH = offsetof<Enemy>("fullHealth");
export const ENEMY_AGE = offsetof<Enemy>("age");
export const ENEMY_TICKS_SINCE_HIT = offsetof<Enemy>("ticksSinceHit");
export const ENEMY_STRIDE = ENEMY_BYTES;

export const PICKUP_KIND = offsetof<Pickup>("kind");
export const PICKUP_X = offsetof<Pickup>("x");
export const PICKUP_Y = offsetof<Pickup>("y");
export const PICKUP_DX = offsetof<Pickup>("dx");
export const PICKUP_DY = offsetof<Pickup>("dy");
export const PICKUP_STRIDE = PICKUP_BYTES;

export const POOL_COUNT = offsetof<Pool>("count");
export const POOL_X = offsetof<Pool>("x");
export const POOL_Y = offsetof<Pool>("y");
export const POOL_DX = offsetof<Pool>("dx");
export const POOL_DY = offsetof<Pool>("dy");
export const POOL_KIND = offsetof<Pool>("kind");

export const STORM_SHOTS = offsetof<Storm>("shots");
export const STORM_HOSTILE = offsetof<Storm>("hostile");
