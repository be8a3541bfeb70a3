import { disc, line, oval } from "../../../shapes.ts";
import { type FoodPicture, fruitBite } from "../../foods.ts";

/** From the tip up, so that each row lies over the one below. */
const BERRIES = [
  [0, 0.28],
  [-0.11, 0.09],
  [0.11, 0.09],
  [-0.22, -0.12],
  [0.22, -0.12],
  [0, -0.11],
];

/** They are green, since purple is the toadstool's. */
export const grapes: FoodPicture = {
  colour: "#b4ec86",
  bite: (colour) => fruitBite([colour, "#f2ffe0", colour, "#3fa552"]),
  draw(context, sway) {
    line(context, "#a86f44", 0.06, [0, -0.2, -0.02, -0.38, -0.12, -0.45]);
    oval(context, "#3fa552", 0.18, -0.36, 0.18, 0.095, -0.35 + sway * 0.12);
    for (const [x, y] of BERRIES) {
      disc(context, "#559c48", x, y + 0.015, 0.145);
      disc(context, this.colour, x, y - 0.01, 0.122);
      disc(context, "#f2ffe0", x - 0.04, y - 0.05, 0.032);
    }
  },
};
