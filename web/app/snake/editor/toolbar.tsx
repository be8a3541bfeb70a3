// The bars round the board: the tools, their help and the status line.

import type { JSX } from "preact";
import type { FoodKind } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { MEAL_KINDS } from "../../../engine/snake/foods.ts";
import { paintFood } from "../../../paint/snake/foods.ts";
import { paintPiece } from "../../../paint/snake/twists/sprites.ts";
import type { Context, Surface } from "../../../paint/surface.ts";
import { text } from "../../language/index.ts";
import { Canvas, Key } from "../../screens/controls.tsx";
import type { BoardProps } from "./board.tsx";
import type { Command, EditorControls } from "./controls.ts";
import { contentAt } from "./draft.ts";
import { PIECE_CHOICES, pieceFor } from "./tools.ts";

/** These are here and not among the app's icons, which are in the first load. */
const ICONS: Readonly<Record<Command["name"], string>> = {
  wall: "M4 6h16v12H4zM4 12h16M12 6v6m-3.5 0v6m7-6v6",
  line: "M6 18 18 6M4.5 17.5h2v2h-2zM17.5 4.5h2v2h-2z",
  box: "M5 5h14v14H5z",
  erase: "M9 19l-5-5 9.5-9.5 6.5 6.5-8 8zM9 19h11M8.5 9.5 15 16",
  start: "M9.5 6a6 6 0 1 0 .01 0M10.5 10v.01M10.5 14v.01M19 9l3 3-3 3",
  rival: "M9.5 8a6 6 0 1 0 .01 0M10.5 12v.01M10.5 16v.01M19 3v6m-3-3h6",
  portal: "M12 3.5a8.5 8.5 0 1 0 .01 0M12 8.5a3.5 3.5 0 1 0 .01 0",
  food: "M12 8.5C7 5.5 3.5 9 5 14.5c1.2 4.5 4.5 6 7 5 2.5 1 5.8-.5 7-5 1.5-5.5-2-9-7-6zM12 8.5c0-2.5 1-4 3-5",
  piece: "M8 8a4 4 0 1 0 .01 0M12 12h9m-1 0v4m-4-4v3",
  undo: "M8.5 5 4.5 9l4 4M4.5 9H14a5 5 0 0 1 0 10h-4",
  redo: "M15.5 5l4 4-4 4M19.5 9H10a5 5 0 0 0 0 10h4",
  mirrorX: "M12 4v16M8 8v8l-5-4zM16 8v8l5-4z",
  mirrorY: "M4 12h16M8 8h8l-4-5zM8 16h8l-4 5z",
  pan: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  zoomOut: "M10.5 3.5a7 7 0 1 0 .01 0M16 16l4.5 4.5M8 10.5h5",
  zoomIn: "M10.5 3.5a7 7 0 1 0 .01 0M16 16l4.5 4.5M8 10.5h5M10.5 8v5",
};

export function Tools({ commands }: { readonly commands: readonly Command[] }): JSX.Element {
  return (
    <nav class="editor-tools" aria-label={text.editor.tools}>
      {commands.map(({ name, label, key, on, disabled, run }) => (
        <button
          key={name}
          type="button"
          class={`editor-tool ${name}`}
          title={`${label} (${key})`}
          aria-label={label}
          aria-keyshortcuts={key}
          aria-pressed={on}
          aria-disabled={disabled}
          onClick={run}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={ICONS[name]} />
          </svg>
          <span>{label}</span>
          <Key name={key} />
        </button>
      ))}
    </nav>
  );
}

interface ChoiceProps {
  readonly on: boolean;
  onPress(): void;
}

/** `draw` is given a context in which the button is the cell at 0, 0. */
function PictureButton(props: ChoiceProps & { readonly name: string; draw(context: Context): void }): JSX.Element {
  const { name, on, draw, onPress } = props;
  const paint = ({ context, width, height }: Surface): void => {
    context.clearRect(0, 0, width, height);
    context.setTransform(width, 0, 0, height, 0, 0);
    draw(context);
    context.resetTransform();
  };
  return (
    <button type="button" class="editor-food" title={name} aria-label={name} aria-pressed={on} onClick={onPress}>
      <Canvas paint={paint} />
    </button>
  );
}

export function FoodButton({ kind, ...props }: ChoiceProps & { readonly kind: FoodKind }): JSX.Element {
  const draw = (context: Context): void => paintFood(context, kind, 0, 0, 0.8, 0);
  return <PictureButton {...props} name={text.snakeModes.foods[kind]} draw={draw} />;
}

function PieceChoices({ controls }: { readonly controls: EditorControls }): JSX.Element {
  const chosen = controls.brush.value.piece;
  return (
    <>
      {PIECE_CHOICES.map((piece) => (
        <PictureButton
          key={piece}
          name={text.editor.pieces[piece]}
          on={piece === chosen}
          draw={(context) => {
            context.transform(0.7, 0, 0, 0.7, 0.15, 0.15);
            paintPiece(context, pieceFor(piece, { x: 0, y: 0 }));
          }}
          onPress={() => controls.setBrush({ piece })}
        />
      ))}
      <p class="hint editor-piece-help">{chosen === "key" ? text.editor.help.key : text.editor.pieces[chosen]}</p>
    </>
  );
}

/** The kinds of food or of piece, or else how the chosen tool is used. */
export function ToolHelp({ controls }: { readonly controls: EditorControls }): JSX.Element {
  const { food } = controls.brush.value;
  const tool = controls.panning.value ? "pan" : controls.brush.value.tool;
  const isFull = tool === "portal" && controls.preview.value.portals.length >= LIMITS.snake.portalPairs;
  return (
    <div class="editor-help">
      {tool === "food" &&
        MEAL_KINDS.map((kind) => (
          <FoodButton key={kind} kind={kind} on={kind === food} onPress={() => controls.setBrush({ food: kind })} />
        ))}
      {tool === "piece" && <PieceChoices controls={controls} />}
      {tool !== "food" && tool !== "piece" && (
        <p class="hint">{isFull ? text.editor.portalsFull(LIMITS.snake.portalPairs) : text.editor.help[tool]}</p>
      )}
    </div>
  );
}

export function Status({ controls, review }: BoardProps): JSX.Element {
  const { editor } = text;
  const { cursor } = controls;
  const shown = controls.preview.value;
  const names = { ...editor.commands, ...text.snakeModes.foods, ...editor.pieces, floor: editor.floor };
  return (
    <div class="editor-status">
      <div class="editor-warnings" aria-live="polite">
        {review.warnings.map(({ message, cell }) => (
          <button key={message} type="button" onClick={() => cell && controls.goTo(cell)}>
            {message}
          </button>
        ))}
        {review.warnings.length === 0 && <span class="hint">{editor.review.fine(shown.width, shown.height)}</span>}
      </div>
      <span class="hint for-keys">{editor.keys}</span>
      <span class="hint for-keys editor-place" aria-live="polite">
        {editor.place(names[contentAt(shown, cursor)], cursor.x, cursor.y)}
      </span>
    </div>
  );
}
