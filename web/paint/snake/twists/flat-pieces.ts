// The twists' pieces in the flat themes and in high contrast. Each has a shape that nothing else has.

import type { PieceOnBoard } from "../../../engine/snake/survey-twists.ts";
import { circle, line, rect, stroke } from "../../shapes.ts";
import type { Context } from "../../surface.ts";
import type { PieceStyle } from "../frame.ts";
import { paintEmblem, pairColour } from "./pairs.ts";
import { angleTo, drawKey, drawMark, inCell, WOOD } from "./sprites.ts";

const [BLACK, WHITE] = ["#000000", "#ffffff"];

function drawChest(context: Context, pair: number): void {
  rect(context, pairColour(pair), -0.48, -0.46, 0.96, 0.92);
  rect(context, BLACK, -0.48, -0.28, 0.96, 0.06);
  rect(context, BLACK, -0.37, -0.22, 0.74, 0.6);
  paintEmblem(context, pair, 0, 0.08, 0.27);
}

function drawCrate(context: Context): void {
  rect(context, WOOD.light, -0.48, -0.48, 0.96, 0.96);
  context.beginPath();
  context.rect(-0.33, -0.33, 0.66, 0.66);
  stroke(context, BLACK, 0.08);
  for (const side of [-0.33, 0.33]) line(context, BLACK, 0.08, [-side, -0.33, side, 0.33]);
}

function paintApple(context: Context, apple: PieceOnBoard, style: PieceStyle): void {
  const { pair, shields, drift } = apple;
  style.paintApple(apple.x, apple.y, 1);
  for (const side of shields) {
    inCell(context, apple, 1, angleTo(side), () => {
      rect(context, BLACK, 0.26, -0.5, 0.3, 1);
      rect(context, WHITE, 0.34, -0.56, 0.22, 1.12);
    });
  }
  if (drift)
    inCell(context, apple, 1, angleTo(drift), () =>
      line(context, WHITE, 0.1, [0.6, 0, 1.1, 0, 0.88, -0.2, 1.1, 0, 0.88, 0.2]),
    );
  if (!pair) return;
  inCell(context, apple, 1, 0, () => {
    circle(context, pairColour(pair), 0.08, 0, 0, 0.72);
    paintEmblem(context, pair, 0, 0, 0.28);
  });
}

export function paintFlatPiece(context: Context, piece: PieceOnBoard, style: PieceStyle): void {
  const { kind, pair } = piece;
  if (kind === "apple") paintApple(context, piece, style);
  else {
    inCell(context, piece, 1, 0, () => {
      if (kind === "key") drawKey(context, pair);
      else if (kind === "chest") drawChest(context, pair);
      else if (kind === "crate") drawCrate(context);
      else drawMark(context, 0, WHITE);
    });
  }
}
