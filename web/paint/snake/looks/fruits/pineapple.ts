import { line, oval } from "../../../shapes.ts";
import { type FoodPicture, fruitBite } from "../../foods.ts";

export const pineapple: FoodPicture = {
  colour: "#ffb238",
  bite: (colour) => fruitBite([colour, "#fff0a0", colour, "#5fcf6a"]),
  draw(context, sway, pathOf) {
    for (const leaf of [-2, 2, -1, 1, 0]) {
      const angle = leaf * 0.5 + sway * 0.06;
      const [x, y] = [Math.sin(angle) * 0.17, -0.15 - Math.cos(angle) * 0.17];
      oval(context, leaf % 2 ? "#37994c" : "#5fcf6a", x, y, 0.055, 0.18, angle);
    }
    const body = pathOf("M0-.18C.37-.18.37.38 0 .38S-.37-.18 0-.18z");
    oval(context, "#b86818", 0, 0.15, 0.28, 0.29);
    context.fillStyle = this.colour;
    context.fill(body);
    context.clip(body);
    for (const x of [-0.33, -0.11, 0.11, 0.33]) {
      for (const slant of [-0.3, 0.3]) line(context, "#c9761c", 0.035, [x - slant, -0.2, x + slant, 0.4]);
    }
    oval(context, "#fff0a0", -0.11, -0.01, 0.035, 0.05, 0.5);
  },
};
