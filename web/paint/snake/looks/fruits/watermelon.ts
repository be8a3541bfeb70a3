import { oval } from "../../../shapes.ts";
import { type FoodPicture, fruitBite, paintSolid } from "../../foods.ts";

const SEEDS = [
  [-0.18, -0.04],
  [-0.07, 0.07],
  [0.07, 0.07],
  [0.18, -0.04],
  [0, -0.06],
];

export const watermelon: FoodPicture = {
  colour: "#ff6672",
  bite: (colour) => fruitBite([colour, "#3a1a24", colour, "#4fc25f"]),
  draw(context, sway, pathOf) {
    context.rotate(-0.35 + sway * 0.06);
    paintSolid(context, pathOf("M-.41-.13A.41.43 0 0 0 .41-.13z"), "#4fc25f", "#22803f");
    context.fillStyle = "#f0fad7";
    context.fill(pathOf("M-.38-.175A.38.44 0 0 0 .38-.175z"));
    context.fillStyle = this.colour;
    context.fill(pathOf("M-.33-.175A.33.39 0 0 0 .33-.175z"));
    for (const [x, y] of SEEDS) oval(context, "#3a1a24", x, y, 0.025, 0.042, -x * 3);
  },
};
