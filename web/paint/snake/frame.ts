// What a theme is given, and what it must provide.

import type { Direction, Point, SnakeEvent } from "../../engine/index.ts";
import type { Colours } from "../../engine/snake/map.ts";
import type { Preferences } from "../painter.ts";
import type { Context, Surface } from "../surface.ts";
import type { View } from "./camera.ts";
import type { BodyStyle } from "./garden/body.ts";
import type { SnakeShape } from "./garden/spine.ts";
import type { GridCache } from "./grid.ts";
import type { Looks } from "./looks/looks.ts";
import type { MoveTracker } from "./moves.ts";
import type { Skin } from "./skins.ts";
import type { ShownGame } from "./turned.ts";

export interface SnakeWords {
  number(value: number): string;
  readonly snake: { scoreLine(score: number): string };
}

interface GameInView {
  readonly preferences: Preferences;
  readonly looks: Looks;
  readonly game: ShownGame;
  readonly view: View;
  readonly moves: MoveTracker;
  readonly cache: GridCache;
  skinOf(snake: number): Skin;
}

/** A tick that has just been played. The view is the last frame's. */
export interface TickInfo extends GameInView {
  readonly events: readonly SnakeEvent[];
}

export interface Frame extends GameInView {
  /** The viewer's snake and the others in view. */
  readonly visibleSnakes: readonly number[];
  /** Since the last frame. */
  readonly ms: number;
  /** How far the last tick's move has been shown, 0 to 1. */
  readonly progress: number;
  readonly words: SnakeWords;
  /** A turn that was pressed and is not yet taken. It shows at once. */
  queuedTurn(snake: number): Direction | undefined;
  /** Only in a game that has one. */
  readonly twists?: TwistLayer;
  /** Only under Battlesnake's rules. A theme paints them just after its floor, with the context scaled to cells. */
  readonly hazards?: { paint(context: Context, frame: Frame): void };
}

/** What a theme tells the twists about its own look. */
export interface PieceStyle {
  /** How much shows of a wall, 0 to 1. */
  readonly solidity: number;
  /** For plain shapes that step from cell to cell. */
  readonly isFlat?: boolean;
  /** The cell may be fractional. */
  paintApple(x: number, y: number, size: number): void;
}

/** A snake of the garden in one frame. */
export interface Figure {
  readonly index: number;
  readonly shape: SnakeShape;
  readonly skin: Skin;
  readonly style: BodyStyle;
}

/** What a theme leaves to the twists. The context is scaled to cells. */
export interface TwistLayer {
  /** Whether the wall or food in a cell is theirs to paint. */
  paints(x: number, y: number): boolean;
  /** Comes after the floor, and before all else. */
  paintPieces(context: Context, frame: Frame, style: PieceStyle): void;
  /** In place of the garden's own body. */
  paintBody(context: Context, frame: Frame, figure: Figure): void;
  /** Over the `cells` of a flat theme's snake that are in view. */
  markFlatBody(context: Context, frame: Frame, snake: number, cells: readonly Point[]): void;
}

export interface ThemeRenderer {
  react(tickInfo: TickInfo): void;
  paint(surface: Surface, frame: Frame): void;
  /** What the dark must not cover. */
  paintLabels?(surface: Surface, frame: Frame): void;
}

export interface Theme {
  readonly backdrop: string;
  /** Room round the board for a hedge or the like, in cells. */
  readonly border: number;
  /** The outline and colours of a board that is painted as pixels. */
  readonly edge: string;
  readonly afar: Colours;
  createRenderer(preferences: Preferences): ThemeRenderer;
}
