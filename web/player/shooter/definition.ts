import type { ShooterGame } from "../../engine/index.ts";
import { createShooterPainter, type ShooterPainter, type ShooterPainterConfig } from "../../paint/shooter/painter.ts";
import type { GameDefinition } from "../definition.ts";
import { createShooterSounds } from "./sounds.ts";

export const SHOOTER: GameDefinition<ShooterGame, ShooterPainterConfig, ShooterPainter> = {
  createPainter: createShooterPainter,
  createSounds: createShooterSounds,
  controls: ({ mode }, painter) => ({
    held: { buttons: mode === "original" ? [] : ["focus", "bomb"], scale: () => painter.scale },
  }),
};
