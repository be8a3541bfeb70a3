import type { JSX } from "preact";
import type { FoodKind } from "../../../engine/index.ts";
import { paintFood } from "../../../paint/snake/foods.ts";
import { paintSwatch } from "../../../paint/snake/garden/snake.ts";
import type { Surface } from "../../../paint/surface.ts";
import { Canvas } from "../../screens/canvas.tsx";
import "./status.css";

export function FoodIcon({ kind }: { readonly kind: FoodKind }): JSX.Element {
  const paint = ({ context, width, height }: Surface): void => {
    context.reset();
    context.scale(width, height);
    paintFood(context, kind, 0, 0, 0.95, 0);
  };
  return (
    <span class="painted-icon">
      <Canvas paint={paint} />
    </span>
  );
}

/** A short snake in the colour and pattern of the one with this index. */
export function Swatch({ snake }: { readonly snake: number }): JSX.Element {
  return (
    <span class="painted-icon swatch">
      <Canvas key={snake} paint={(surface) => paintSwatch(surface, snake)} />
    </span>
  );
}
