// Snake's record keys: `snake/level/<id>`, `snake/arena/<variant>` and `snake/<preset>/17x15/130ms/1food/<variant>`.
// A variant is `wrap`, a mode and a list of switches. Each of the three may be missing.

import type { PresetName } from "../../engine/index.ts";
import { isTwist, PRESETS } from "../../engine/snake/presets.ts";

/** The part of a link that names a mode and switches. */
type Variant = Readonly<Record<string, string>>;

export interface Solo {
  readonly preset: PresetName;
  readonly width: number;
  readonly height: number;
  readonly tickMs: number;
  readonly food: number;
  readonly wrap: boolean;
}

export function recordKeyOf({ preset, width, height, tickMs, food, wrap }: Solo, variant: Variant = {}): string {
  const parts = ["snake", preset, `${width}x${height}`, `${tickMs}ms`, `${food}food`];
  const mixed = variant.with?.split(",");
  // A mix whose wrapping was turned off must not pass for a game that wraps. With a twist, wrapping has one key whether
  // the mixer or Settings turned it on. Without one it has two, since records are stored under both.
  const switches = mixed?.filter((name) => name !== "wrap" || (wrap && !mixed.some(isTwist)));
  return [...parts, wrap && "wrap", variant.mode, switches?.join()].filter(Boolean).join("/");
}

/** Wrapping takes a preset's ring of walls away, since it would do nothing inside one. */
export function borderOf(preset: PresetName, wrap: boolean): boolean {
  return PRESETS[preset].border && !wrap;
}

export function arenaKey(variant: Variant = {}): string {
  return ["snake/arena", ...Object.values(variant)].join("/");
}

export function levelKey(id: string): string {
  return `snake/level/${id}`;
}
