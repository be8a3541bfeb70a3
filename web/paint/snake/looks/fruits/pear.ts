import { disc, line, oval } from "../../../shapes.ts";
import { type FoodPicture, fruitBite, paintSolid } from "../../foods.ts";

export const pear: FoodPicture = {
  colour: "#cfdc4a",
  bite: (colour) => fruitBite([colour, "#f7fac4", colour, "#4fb560"]),
  draw(context, sway, pathOf) {
    const body = "M0-.3C.16-.3.11-.12.21-.02.39.17.24.34 0 .34S-.39.17-.21-.02C-.11-.12-.16-.3 0-.3z";
    line(context, "#8a5636", 0.06, [0, -0.3, -0.05, -0.47]);
    paintSolid(context, pathOf(body), this.colour, "#8fa52a");
    oval(context, "#f0a850", 0.13, 0.17, 0.12, 0.11);
    oval(context, "#4fb560", 0.17, -0.41, 0.16, 0.07, -0.35 + sway * 0.12);
    oval(context, "#f7fac4", -0.17, 0.09, 0.045, 0.09, 0.5);
    disc(context, "#f7fac4", -0.06, -0.17, 0.028);
  },
};
