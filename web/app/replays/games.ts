// What the viewer, practice and races need of each game. A game's code loads only for its own replays.

import type { ComponentType } from "preact";
import type { ShooterGame, SnakeGame } from "../../engine/index.ts";
import type { Playback } from "../../engine/replay/playback.ts";
import type { Replay } from "../../engine/replay/read.ts";
import type { Surface } from "../../paint/surface.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import type { Session } from "../cabinet.ts";

/** The picture and sound of a game that is played back. */
export interface Screening extends Pick<Session, "label" | "backdrop" | "tune" | "zoom"> {
  readonly Status?: ComponentType;
  /** Whether a player could take over at this tick. */
  readonly isPlayable: boolean;
  /** One tick, which `play` makes. */
  watch(play: () => void, audible: boolean): void;
  /** The game has leapt to another tick. */
  jump(): void;
  /** `pace` is the game's time in a unit of real time: 0 in a pause. */
  paint(surface: Surface, ms: number, progress: number, pace: number): void;
  dispose?(): void;
}

export interface Staging {
  screen(playback: Playback, mixer: Mixer): Screening;
  /** A live game from the playback's present tick. With `onTick`, the playback goes on beside it as a ghost. */
  takeOver(playback: Playback, title: () => string, mixer: Mixer, onTick?: () => void): Session;
}

function rivalOf<Kind>(playback: Playback, onTick: () => void): { readonly game: Kind; step(): boolean } {
  const step = (): boolean => {
    const goesOn = playback.game.tick < playback.ticks;
    if (goesOn) playback.step();
    onTick();
    return goesOn;
  };
  return { game: playback.game as Kind, step };
}

export async function stagingOf(replay: Replay): Promise<Staging> {
  if (replay.game === "snake") {
    const { SnakeScreening, SnakeTakeover } = await import("../snake/replay/index.ts");
    return {
      screen: (playback, mixer) => new SnakeScreening(playback.game as SnakeGame, replay.options, mixer),
      takeOver: (playback, title, mixer, onTick) => {
        const session = new SnakeTakeover(playback.fork() as SnakeGame, replay.options, title, mixer);
        if (onTick) session.haunt(rivalOf(playback, onTick));
        return session;
      },
    };
  }
  const { ShooterScreening, ShooterTakeover } = await import("../shooter/replay/index.ts");
  return {
    screen: (playback, mixer) => new ShooterScreening(playback.game as ShooterGame, mixer),
    takeOver: (playback, title, mixer, onTick) => {
      const session = new ShooterTakeover(playback.fork() as ShooterGame, replay.options, title, mixer);
      if (onTick) session.haunt(rivalOf(playback, onTick));
      return session;
    },
  };
}
