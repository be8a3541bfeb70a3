import type { ShooterEvent, ShooterGame } from "../../engine/index.ts";
import type { Mixer } from "../audio/mixer.ts";
import type { Tune } from "../audio/tune.ts";
import { BOSS_TUNE, ENDING_TUNE, FLIGHT_TUNES, SHOOTER_SOUNDS } from "./sounds.ts";

const FIELD_MIDDLE = 320;
const WIDEST_PAN = 0.6;

export function tuneOf({ act, stage, boss }: ShooterGame): Tune {
  if (act === "ending") return ENDING_TUNE;
  return act === "warning" || boss ? BOSS_TUNE : FLIGHT_TUNES[(stage - 1) % FLIGHT_TUNES.length];
}

/** After every tick. */
export function soundTick(game: ShooterGame, events: readonly ShooterEvent[], mixer: Mixer): void {
  for (const { type, x } of events) mixer.play(SHOOTER_SOUNDS[type], { pan: (x / FIELD_MIDDLE - 1) * WIDEST_PAN });
  if (game.act === "warning" && game.actTicks === 1) mixer.play(SHOOTER_SOUNDS.warning);
  mixer.playMusic(tuneOf(game));
}
