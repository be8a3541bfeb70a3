import type { BossName, PickupKind } from "../../engine/shooter/names.ts";
import type { ShooterGame } from "../../engine/shooter/types.ts";
import type { PainterConfig } from "../painter.ts";

export interface ShooterWords {
  number(value: number): string;
  readonly shooterHud: {
    readonly stages: readonly string[];
    readonly bosses: Readonly<Record<BossName, string>>;
    readonly pickups: Readonly<Record<PickupKind, string>>;
    readonly gauges: Readonly<Record<"lives" | "bombs" | "weapon" | "chain", string>>;
    readonly warning: string;
    readonly approaching: string;
    readonly clear: string;
    readonly continue: string;
    readonly continueByTouch: string;
    readonly ending: { readonly title: string; readonly lines: readonly string[]; score(score: number): string };
    continueByKeys(key: string): string;
    continuesLeft(count: number): string;
    stage(stage: number): string;
    wave(wave: number): string;
    bonus(score: number): string;
    score(score: number): string;
    times(count: number): string;
  };
}

export interface ShooterPainterConfig extends PainterConfig<ShooterWords> {
  /** The name of the bomb's key or button, which also continues. */
  bombKey(): string;
  /** Whether the player flies by touch. */
  touch?(): boolean;
  /** False on the ready screen, which shows no title yet. */
  started?(): boolean;
  /** How fast explosions and the like run: 0 in a pause, and a replay's speed. The default is 1. */
  timeScale?(): number;
  /** Another game, whose ship shows faintly while it is at the same tick. */
  ghost?(): ShooterGame | undefined;
}
