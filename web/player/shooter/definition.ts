import type { ShooterGame } from "../../engine/index.ts";
import type { ShooterPainterConfig } from "../../paint/shooter/config.ts";
import { ShooterPainter } from "../../paint/shooter/painter.ts";
import type { PlayableGame } from "../definition.ts";
import { createShooterSounds } from "./sounds.ts";

export const SHOOTER: PlayableGame<ShooterGame, ShooterPainterConfig, ShooterPainter> = {
  createPainter: (canvas, game, look) => new ShooterPainter(game, look).attach(canvas),
  createSounds: createShooterSounds,
  controls: ({ mode }, painter) => ({
    held: { buttons: mode === "original" ? [] : ["focus", "bomb"], scale: () => painter.scale },
  }),
};
