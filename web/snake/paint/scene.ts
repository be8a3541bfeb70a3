import type { Direction, Point, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { Colours } from "../../engine/snake/survey.ts";
import type { Surface } from "../../shell/paint/surface.ts";
import type { View } from "./view.ts";

/** One frame's worth of what there is to paint. */
export interface Scene {
  readonly game: SnakeGame;
  readonly view: View;
  /** Since the last frame. */
  readonly ms: number;
  /** How far the last tick's move has been shown, 0 to 1. */
  readonly progress: number;
  /** The cell that the tail left in the last tick. */
  readonly vacated: Point | undefined;
  /** A turn that was pressed and is not yet taken. It shows at once. */
  readonly turning: Direction | undefined;
}

export interface Painter {
  react?(events: readonly SnakeEvent[], game: SnakeGame): void;
  paint(surface: Surface, scene: Scene): void;
}

export interface Theme {
  readonly backdrop: string;
  /** Room round the board for its frame, in cells. */
  readonly frame: number;
  /** The outline and colours of a board that is painted as pixels. */
  readonly edge: string;
  readonly afar: Colours;
  createPainter(): Painter;
}
