import { line, oval } from "../../../shapes.ts";
import { type FoodPicture, fruitBite, paintSolid } from "../../foods.ts";

const SEEDS = [
  [-0.2, -0.06],
  [0, -0.04],
  [0.2, -0.06],
  [-0.1, 0.1],
  [0.1, 0.1],
  [0, 0.24],
];

export const strawberry: FoodPicture = {
  colour: "#ff4763",
  bite: (colour) => fruitBite([colour, "#ffe9a8", colour, "#6fd672"]),
  draw(context, sway, pathOf) {
    paintSolid(context, pathOf("M0-.24C.44-.36.38.12 0 .36-.38.12-.44-.36 0-.24z"), this.colour, "#c22446");
    for (const [x, y] of SEEDS) oval(context, "#ffe9a8", x, y, 0.024, 0.038);
    context.translate(0, -0.29);
    context.rotate(sway * 0.08);
    line(context, "#3fa552", 0.06, [0, 0, 0.04, -0.17]);
    for (const side of [-1, 1]) {
      oval(context, "#3fa552", side * 0.17, -0.02, 0.15, 0.055, side * -0.15);
      oval(context, "#6fd672", side * 0.09, 0.05, 0.13, 0.055, side * 0.7);
    }
  },
};
