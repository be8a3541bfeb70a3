import type { BossName } from "../../../engine/shooter/names.ts";
import type { Brush } from "../brush.ts";
import { ALBATROSS } from "./albatross.ts";
import { type BossFigure, type BossPose, SCORCH } from "./figure.ts";
import { HALO_FORTRESS } from "./halo.ts";
import { LEVIATHAN } from "./leviathan.ts";
import { OUROBOROS } from "./ouroboros.ts";
import { SCORPION } from "./scorpion.ts";

const FIGURES: Record<BossName, BossFigure> = {
  albatross: ALBATROSS,
  scorpion: SCORPION,
  halo: HALO_FORTRESS,
  leviathan: LEVIATHAN,
  ouroboros: OUROBOROS,
};

export function woundsOf(name: BossName, phase: number): BossFigure["wounds"][number] {
  return FIGURES[name].wounds.slice(0, phase - 1).flat();
}

export function paintBoss(brush: Brush, name: BossName, pose: BossPose): void {
  FIGURES[name].paint(brush, pose);
  for (const [x, y] of woundsOf(name, pose.phase)) brush.stamp(SCORCH, x, y, { angle: x });
}
