import type { Direction, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { Colours } from "../../engine/snake/survey.ts";
import type { Preferences } from "../painter.ts";
import type { Surface } from "../surface.ts";
import type { Lookout } from "./lookout.ts";
import type { Strides } from "./strides.ts";
import type { View } from "./view.ts";

export interface SnakeWords {
  number(value: number): string;
  readonly snake: { scoreLine(score: number): string };
}

interface Setting {
  readonly preferences: Preferences;
  readonly game: SnakeGame;
  readonly view: View;
  readonly strides: Strides;
  readonly lookout: Lookout;
}

/** A tick that has just been played. The view is the last frame's. */
export interface Happening extends Setting {
  readonly events: readonly SnakeEvent[];
}

/** One frame's worth of what there is to paint. */
export interface Scene extends Setting {
  /** The first snake and the others in view. */
  readonly cast: readonly number[];
  /** Since the last frame. */
  readonly ms: number;
  /** How far the last tick's move has been shown, 0 to 1. */
  readonly progress: number;
  readonly words: SnakeWords;
  /** A turn that was pressed and is not yet taken. It shows at once. */
  queuedTurn(snake: number): Direction | undefined;
}

export interface Painter {
  react(happening: Happening): void;
  paint(surface: Surface, scene: Scene): void;
}

export interface Theme {
  readonly backdrop: string;
  /** Room round the board for its frame, in cells. */
  readonly frame: number;
  /** The outline and colours of a board that is painted as pixels. */
  readonly edge: string;
  readonly afar: Colours;
  createPainter(preferences: Preferences): Painter;
}
