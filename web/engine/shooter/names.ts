// The words for the core's numbers. Each list is in the order of its enum in the shooter's layout.ts.

import * as layout from "../../../assembly/shooter/layout.ts";

export const MODES = ["original", "campaign", "endless"] as const;
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export const FIELDS = ["wide", "upright"] as const;
export const BUTTON_NAMES = ["up", "down", "left", "right", "fire", "bomb", "focus"] as const;
export const ENEMY_KINDS = [
  "plane",
  "scout",
  "diver",
  "weaver",
  "turret",
  "gunship",
  "spinner",
  "carrier",
  "boss",
] as const;
export const BOSS_NAMES = ["albatross", "scorpion", "halo", "leviathan", "ouroboros"] as const;
export const BULLET_KINDS = ["shot", "wing", "pellet", "orb", "needle"] as const;
export const PICKUP_KINDS = ["weapon", "shield", "bomb", "life"] as const;
export const ACTS = ["title", "waves", "warning", "boss", "clear", "ending", "continue"] as const;
export const EVENT_TYPES = [
  "shot",
  "enemy-shot",
  "hit",
  "downed",
  "cancelled",
  "grazed",
  "picked",
  "bombed",
  "shield-lost",
  "life-lost",
  "phase-ended",
  "boss-downed",
  "stage-cleared",
  "continued",
] as const;

export type ShooterMode = (typeof MODES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type ShooterField = (typeof FIELDS)[number];
export type ButtonName = (typeof BUTTON_NAMES)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type BossName = (typeof BOSS_NAMES)[number];
export type BulletKind = (typeof BULLET_KINDS)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];
export type Act = (typeof ACTS)[number];
export type ShooterEventType = (typeof EVENT_TYPES)[number];

/** In pixels. */
export const FIELD_SIZES: Readonly<Record<ShooterField, { readonly width: number; readonly height: number }>> = {
  wide: { width: layout.FIELD_WIDTH, height: layout.FIELD_HEIGHT },
  upright: { width: layout.UPRIGHT_WIDTH, height: layout.UPRIGHT_HEIGHT },
};

/** The bits that `step` and `run` take. Join them with `|`. */
export const Button: Readonly<Record<ButtonName, number>> = Object.freeze({
  up: layout.Button.up,
  down: layout.Button.down,
  left: layout.Button.left,
  right: layout.Button.right,
  fire: layout.Button.fire,
  bomb: layout.Button.bomb,
  focus: layout.Button.focus,
});
