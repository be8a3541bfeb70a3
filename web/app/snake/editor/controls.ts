// Editing actions shared by mouse, touch and keyboard.

import { computed, effect, signal } from "@preact/signals";
import type { Point } from "../../../engine/index.ts";
import { isSame } from "../../../paint/snake/directions.ts";
import { text } from "../../language/index.ts";
import type { LevelDocument } from "./document.ts";
import { type Draft, nearestInside, type Size } from "./draft.ts";
import { applyStroke, type Brush, type Stroke, type Tool } from "./tools.ts";
import { cellUnder, type Frame, panAndZoom, revealCell, type Viewport, WHOLE_BOARD } from "./viewport.ts";

/** Holds the brush, the cursor, the stroke under way and the viewport. */
export class EditorControls {
  readonly #doc: LevelDocument;
  /** The cell that is pointed at, which may lie off the board. */
  readonly #pointed = signal<Point>({ x: 0, y: 0 });
  readonly brush = signal<Brush>({ tool: "wall", food: "apple", piece: "key", mirrorX: false, mirrorY: false });
  /** While it is set, a drag moves the view and draws nothing. */
  readonly panning = signal(false);
  readonly stroke = signal<Stroke>();
  readonly viewport = signal<Viewport>(WHOLE_BOARD);
  /** The draft as it will be if the stroke ends here. */
  readonly preview = computed((): Draft => {
    const stroke = this.stroke.value;
    return stroke ? applyStroke(this.#doc.draft, stroke) : this.#doc.draft;
  });
  window: Size = { width: 1, height: 1 };

  constructor(doc: LevelDocument) {
    this.#doc = doc;
    let { id } = doc.draft;
    // Any change of the document ends the stroke, and another level is shown whole.
    effect(() => {
      if (doc.draft.id !== id) this.viewport.value = WHOLE_BOARD;
      id = doc.draft.id;
      this.cancel();
    });
  }

  get cursor(): Point {
    return nearestInside(this.#doc.draft, this.#pointed.value);
  }

  get frame(): Frame {
    return { board: this.#doc.draft, window: this.window };
  }

  setBrush(change: Partial<Brush>): void {
    this.brush.value = { ...this.brush.value, ...change };
    if (change.tool) this.panning.value = false;
    this.cancel();
  }

  togglePanning(): void {
    this.panning.value = !this.panning.value;
    this.cancel();
  }

  pointAt(pixel: Point): void {
    this.#moveTo(cellUnder(this.viewport.value, this.frame, pixel));
  }

  /** Moves the cursor to a cell, and the view with it. */
  goTo(cell: Point): void {
    this.#moveTo(nearestInside(this.#doc.draft, cell));
    this.viewport.value = revealCell(this.viewport.value, this.frame, this.cursor);
  }

  press(tool: Tool = this.brush.value.tool): void {
    this.stroke.value = { ...this.brush.value, tool, points: [this.#pointFor(tool)] };
  }

  release(): void {
    const edited = this.preview.value;
    this.cancel();
    this.#doc.edit(edited);
  }

  cancel(): void {
    this.stroke.value = undefined;
  }

  /** See `panAndZoom`. */
  moveView(from: Point, to: Point, factor: number): void {
    this.viewport.value = panAndZoom(this.viewport.value, this.frame, from, to, factor);
  }

  zoom(factor: number): void {
    const middle = { x: this.window.width / 2, y: this.window.height / 2 };
    this.moveView(middle, middle, factor);
  }

  /** A line or a box that is dragged past the edge runs along it. */
  #pointFor(tool: Tool): Point {
    return tool === "line" || tool === "box" ? this.cursor : this.#pointed.value;
  }

  #moveTo(cell: Point): void {
    if (isSame(cell, this.#pointed.value)) return;
    this.#pointed.value = cell;
    const stroke = this.stroke.value;
    if (stroke) this.stroke.value = { ...stroke, points: [...stroke.points, this.#pointFor(stroke.tool)] };
  }
}

const ZOOM_STEP = 1.5;

/** An action that has both a button and a key. */
export interface Command {
  readonly name: keyof typeof text.editor.commands;
  readonly label: string;
  readonly key: string;
  /** Set for one that is either on or off. */
  readonly on?: boolean;
  readonly disabled?: boolean;
  run(): void;
}

const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  wall: "W",
  line: "L",
  box: "B",
  erase: "E",
  start: "S",
  rival: "A",
  portal: "O",
  food: "F",
  piece: "I",
};

export function commandsOf(doc: LevelDocument, controls: EditorControls): Command[] {
  const { tool, mirrorX, mirrorY } = controls.brush.value;
  const commands: Omit<Command, "label">[] = [
    ...(Object.keys(TOOL_KEYS) as Tool[]).map((name) => ({
      name,
      key: TOOL_KEYS[name],
      on: name === tool && !controls.panning.value,
      run: (): void => controls.setBrush({ tool: name }),
    })),
    { name: "undo", key: "U", disabled: !doc.canUndo, run: () => doc.undo() },
    { name: "redo", key: "R", disabled: !doc.canRedo, run: () => doc.redo() },
    { name: "mirrorX", key: "X", on: mirrorX, run: () => controls.setBrush({ mirrorX: !mirrorX }) },
    { name: "mirrorY", key: "Y", on: mirrorY, run: () => controls.setBrush({ mirrorY: !mirrorY }) },
    { name: "pan", key: "H", on: controls.panning.value, run: () => controls.togglePanning() },
    { name: "zoomOut", key: "-", run: () => controls.zoom(1 / ZOOM_STEP) },
    { name: "zoomIn", key: "+", run: () => controls.zoom(ZOOM_STEP) },
  ];
  return commands.map((command) => ({ ...command, label: text.editor.commands[command.name] }));
}
