// What the player needs to know of a game.

import type { Direction, Game } from "../engine/index.ts";
import type { Painter, Seats, TickWatcher } from "../paint/painter.ts";
import type { Mixer } from "./audio/mixer.ts";
import type { Music } from "./audio/score.ts";
import type { EventOf } from "./driver.ts";

export type { Seats };

export interface GameSounds<Event> extends Partial<TickWatcher<Event>> {
  /** The music for this moment of the game. */
  readonly music: Music;
  started(): void;
  turned?(): void;
}

/** What a game takes beside turns. */
export interface GameControls {
  /** Set if the picture may be turned: gives the game's direction for one on the screen. */
  readonly directionOf?: (onScreen: Direction) => Direction;
  /** Set if the wheel, a pinch and the zoom keys do anything. */
  readonly zoom?: (factor: number) => void;
  /** Set for a game whose controls are held down. */
  readonly held?: {
    /** What an on-screen pad needs buttons for, beside the directions. */
    readonly buttons: readonly ("bomb" | "focus")[];
    /** CSS pixels in one of the game's own units. */
    scale(): number;
  };
}

/** `Look` is the configuration of the game's painter. */
export interface PlayableGame<G extends Game = Game, Look = object, P = Painter<EventOf<G>>> {
  createPainter(canvas: HTMLCanvasElement, game: G, look: Look, seats: Seats): P & Painter<EventOf<G>>;
  createSounds(game: G, mixer: Mixer, seats: Seats, painter: P): GameSounds<EventOf<G>>;
  controls(game: G, painter: P, people: number): GameControls;
}
