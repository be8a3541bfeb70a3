// Everything that has both a button and a key.

import { text } from "../../language/index.ts";
import type { Hand } from "./hand.ts";
import type { Tool } from "./model/tools.ts";
import type { Workbench } from "./workbench.ts";

const ZOOM_STEP = 1.5;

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
};

export function commandsOf(bench: Workbench, hand: Hand): Command[] {
  const { tool, mirrorX, mirrorY } = hand.brush;
  const commands: Omit<Command, "label">[] = [
    ...(Object.keys(TOOL_KEYS) as Tool[]).map((name) => ({
      name,
      key: TOOL_KEYS[name],
      on: name === tool && !hand.panning,
      run: (): void => hand.take({ tool: name }),
    })),
    { name: "undo", key: "U", disabled: !bench.canUndo, run: () => bench.undo() },
    { name: "redo", key: "R", disabled: !bench.canRedo, run: () => bench.redo() },
    { name: "mirrorX", key: "X", on: mirrorX, run: () => hand.take({ mirrorX: !mirrorX }) },
    { name: "mirrorY", key: "Y", on: mirrorY, run: () => hand.take({ mirrorY: !mirrorY }) },
    { name: "pan", key: "H", on: hand.panning, run: () => hand.togglePanning() },
    { name: "zoomOut", key: "-", run: () => hand.zoom(1 / ZOOM_STEP) },
    { name: "zoomIn", key: "+", run: () => hand.zoom(ZOOM_STEP) },
  ];
  return commands.map((command) => ({ ...command, label: text.editor.commands[command.name] }));
}
