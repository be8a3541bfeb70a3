import type { Point } from "../../../engine/index.ts";
import { Signal } from "../../signal.ts";
import { type Draft, isSame, nearestInside, type Size } from "./model/draft.ts";
import { cellUnder, type Frame, type Lens, moved, showing, WHOLE_BOARD } from "./model/lens.ts";
import { applyStroke, type Brush, type Stroke, type Tool } from "./model/tools.ts";
import type { Workbench } from "./workbench.ts";

/** What mouse, touch and keyboard all work: the brush, the cursor, the stroke under way, and the lens. */
export class Hand {
  readonly changed = new Signal();
  readonly #bench: Workbench;
  #cursor: Point = { x: 0, y: 0 };
  #preview: Draft | undefined;
  brush: Brush = { tool: "wall", food: "apple", mirrorX: false, mirrorY: false };
  /** A drag moves the view and draws nothing. */
  panning = false;
  stroke: Stroke | undefined;
  lens: Lens = WHOLE_BOARD;
  window: Size = { width: 1, height: 1 };

  constructor(bench: Workbench) {
    this.#bench = bench;
    let { id } = bench.draft;
    bench.changed.listen(() => {
      if (bench.draft.id !== id) this.lens = WHOLE_BOARD;
      id = bench.draft.id;
      this.cancel();
    });
  }

  /** The draft as it will be if the stroke ends here. */
  get shown(): Draft {
    if (this.stroke) this.#preview ??= applyStroke(this.#bench.draft, this.stroke);
    return this.#preview ?? this.#bench.draft;
  }

  get cursor(): Point {
    return nearestInside(this.#bench.draft, this.#cursor);
  }

  get frame(): Frame {
    return { board: this.#bench.draft, window: this.window };
  }

  take(change: Partial<Brush>): void {
    this.brush = { ...this.brush, ...change };
    if (change.tool) this.panning = false;
    this.cancel();
  }

  togglePanning(): void {
    this.panning = !this.panning;
    this.cancel();
  }

  pointAt(pixel: Point): void {
    this.#moveTo(cellUnder(this.lens, this.frame, pixel));
  }

  /** Moves the cursor to a cell, and the view with it. */
  goTo(cell: Point): void {
    this.#moveTo(nearestInside(this.#bench.draft, cell));
    this.lens = showing(this.lens, this.frame, this.cursor);
    this.changed.raise();
  }

  press(tool: Tool = this.brush.tool): void {
    this.#setStroke({ ...this.brush, tool, points: [this.#pointFor(tool)] });
  }

  release(): void {
    const { shown } = this;
    this.cancel();
    this.#bench.edit(shown);
  }

  cancel(): void {
    this.#setStroke(undefined);
  }

  /** See `moved`. */
  moveLens(from: Point, to: Point, factor: number): void {
    this.lens = moved(this.lens, this.frame, from, to, factor);
    this.changed.raise();
  }

  zoom(factor: number): void {
    const middle = { x: this.window.width / 2, y: this.window.height / 2 };
    this.moveLens(middle, middle, factor);
  }

  /** A line or a box that is dragged past the edge runs along it. */
  #pointFor(tool: Tool): Point {
    return tool === "line" || tool === "box" ? this.cursor : this.#cursor;
  }

  #moveTo(cell: Point): void {
    if (isSame(cell, this.#cursor)) return;
    this.#cursor = cell;
    const { stroke } = this;
    this.#setStroke(stroke && { ...stroke, points: [...stroke.points, this.#pointFor(stroke.tool)] });
  }

  #setStroke(stroke: Stroke | undefined): void {
    this.stroke = stroke;
    this.#preview = undefined;
    this.changed.raise();
  }
}
