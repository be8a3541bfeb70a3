// The editor's canvas: the draft, with the cursor and the warnings over it.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { LevelStart, Point } from "../../../engine/index.ts";
import { clamp } from "../../../paint/motion.ts";
import { circle, disc, line, oval, rect, stroke } from "../../../paint/shapes.ts";
import { isInView, type View } from "../../../paint/snake/camera.ts";
import { angleOf } from "../../../paint/snake/directions.ts";
import { paintFood } from "../../../paint/snake/foods.ts";
import { Ground } from "../../../paint/snake/garden/ground.ts";
import { stoneImage } from "../../../paint/snake/garden/items.ts";
import { GARDEN } from "../../../paint/snake/garden/palette.ts";
import { paintPortal } from "../../../paint/snake/portals.ts";
import { skinOf } from "../../../paint/snake/skins.ts";
import { paintPiece } from "../../../paint/snake/twists/sprites.ts";
import type { Context, Surface } from "../../../paint/surface.ts";
import { text } from "../../language/index.ts";
import { Canvas } from "../../screens/controls.tsx";
import { useListeners } from "../../sharing/drops.ts";
import type { EditorControls } from "./controls.ts";
import { type Draft, freePair, type Review, type Size } from "./draft.ts";
import { listenToPointers } from "./input.ts";
import { type Brush, mirrored } from "./tools.ts";
import { placementOf, type Viewport } from "./viewport.ts";

/** With fewer pixels a cell, lawn and stones are flat colour. */
const LEAST_DETAILED_CELL = 6;
const ALARM = GARDEN.apple.skin;

interface Scene {
  readonly draft: Draft;
  readonly review: Review;
  readonly brush: Brush;
  readonly cursor: Point;
  readonly viewport: Viewport;
}

function viewOf({ density, width, height }: Surface, { draft, viewport }: Scene, window: Size): View {
  const placement = placementOf(viewport, { board: draft, window });
  const [x, y, cell] = [placement.x * density, placement.y * density, placement.cell * density];
  const column = (pixel: number): number => clamp(Math.floor((pixel - x) / cell), 0, draft.width);
  const row = (pixel: number): number => clamp(Math.floor((pixel - y) / cell), 0, draft.height);
  const area = { left: column(0), top: row(0), right: column(width + cell), bottom: row(height + cell) };
  return { ...area, x, y, cell, zooming: false };
}

function paintWalls(context: Context, { walls, width }: Draft, view: View): void {
  const stone = view.cell >= LEAST_DETAILED_CELL && stoneImage(view.cell);
  context.fillStyle = GARDEN.stone.top;
  for (let y = view.top; y < view.bottom; y++) {
    for (let x = view.left; x < view.right; x++) {
      if (!walls[y * width + x]) continue;
      if (stone) context.drawImage(stone, x, y, 1, 1);
      else context.fillRect(x, y, 1, 1);
    }
  }
}

/** A lone player takes the first start, which is the gold one. */
function paintStart(context: Context, { x, y, direction }: LevelStart, index: number): void {
  const skin = skinOf(index);
  context.save();
  context.translate(x + 0.5, y + 0.5);
  disc(context, skin.belly, 0, 0.05, 0.45);
  context.rotate(angleOf(direction));
  oval(context, skin.back, 0.02, 0, 0.48, 0.42);
  oval(context, skin.sheen, 0.06, 0, 0.34, 0.22);
  for (const side of [-0.23, 0.23]) {
    disc(context, GARDEN.eye, -0.04, side, 0.18);
    disc(context, GARDEN.ink, 0.03, side, 0.1);
  }
  line(context, skin.back, 0.1, [0.68, -0.18, 0.86, 0, 0.68, 0.18]);
  context.restore();
}

function paintPieces(context: Context, draft: Draft, view: View): void {
  const pairs = [...draft.portals, draft.lonePortal ? [draft.lonePortal] : []];
  for (const [pair, ends] of pairs.entries()) for (const { x, y } of ends) paintPortal(context, pair, x, y, 0);
  for (const food of draft.food) if (isInView(view, food)) paintFood(context, food.kind, food.x, food.y, 1, 0);
  for (const piece of draft.pieces) if (isInView(view, piece)) paintPiece(context, piece);
  if (draft.loneKey) paintPiece(context, { ...draft.loneKey, kind: "key", pair: freePair(draft) });
  for (const [index, start] of draft.starts.entries()) if (isInView(view, start)) paintStart(context, start, index);
}

function paintSealed(context: Context, cells: readonly Point[], view: View): void {
  context.fillStyle = `${ALARM}38`;
  for (const { x, y } of cells.filter((cell) => isInView(view, cell))) {
    context.fillRect(x, y, 1, 1);
    if (view.cell >= 2 * LEAST_DETAILED_CELL) line(context, `${ALARM}80`, 0.05, [x, y + 1, x + 1, y]);
  }
}

/** `pixel` is a CSS pixel in cells, so that marks stay visible from afar. */
function paintMarks(context: Context, scene: Scene, pixel: number): void {
  const { draft, review, brush, cursor } = scene;
  for (const { x, y } of review.deadly)
    circle(context, ALARM, Math.max(0.1, 2 * pixel), x + 0.5, y + 0.5, Math.max(0.68, 8 * pixel));
  context.setLineDash([6 * pixel, 6 * pixel]);
  const [middleX, middleY] = [draft.width / 2, draft.height / 2];
  if (brush.mirrorX) line(context, `${GARDEN.cream}90`, 1.5 * pixel, [middleX, 0, middleX, draft.height]);
  if (brush.mirrorY) line(context, `${GARDEN.cream}90`, 1.5 * pixel, [0, middleY, draft.width, middleY]);
  context.setLineDash([]);
  const cursors = brush.tool === "start" ? [cursor] : mirrored(draft, brush, [cursor]);
  for (const [index, { x, y }] of cursors.entries()) {
    context.beginPath();
    context.roundRect(x - pixel, y - pixel, 1 + 2 * pixel, 1 + 2 * pixel, 0.2);
    stroke(context, GARDEN.cream + (index === 0 ? "" : "60"), 2 * pixel);
  }
}

function paintScene(surface: Surface, scene: Scene, ground: Ground, window: Size): void {
  const { context } = surface;
  const { draft, review } = scene;
  const { width, height, rules } = draft;
  const view = viewOf(surface, scene, window);
  context.clearRect(0, 0, surface.width, surface.height);
  if (view.cell >= LEAST_DETAILED_CELL) ground.paint(context, { width, height, wrap: rules.wrap === true }, view);
  else rect(context, GARDEN.lawn[0], view.x, view.y, width * view.cell, height * view.cell);
  context.setTransform(view.cell, 0, 0, view.cell, view.x, view.y);
  paintSealed(context, review.sealed, view);
  paintWalls(context, draft, view);
  paintPieces(context, draft, view);
  paintMarks(context, scene, surface.density / view.cell);
  context.resetTransform();
}

export interface BoardProps {
  readonly controls: EditorControls;
  readonly review: Review;
}

export function Board({ controls, review }: BoardProps): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useListeners((signal) => listenToPointers(board.current as HTMLElement, controls, signal));

  const { preview, brush, cursor, viewport } = controls;
  const draft = preview.value;
  const scene = { draft, review, brush: brush.value, cursor, viewport: viewport.value };
  const ground = useMemo(() => new Ground(), [draft.width, draft.height, draft.rules.wrap]);
  // Nothing here moves by itself, so a frame is painted only after a render or a resize.
  let paintedSize = "";
  const paint = (surface: Surface): void => {
    const { width, height, density } = surface;
    if (paintedSize === `${width}×${height}`) return;
    paintedSize = `${width}×${height}`;
    controls.window = { width: width / density, height: height / density };
    paintScene(surface, scene, ground, controls.window);
  };
  return (
    <div
      ref={board}
      class="editor-board"
      role="application"
      aria-label={text.editor.board}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard, so it must take the focus
      tabIndex={0}
      data-panning={controls.panning.value}
    >
      <Canvas animated paint={paint} />
    </div>
  );
}
