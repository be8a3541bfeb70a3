import type { JSX } from "preact";
import type { Level, Point } from "../../../engine/index.ts";
import { VECTORS } from "../../../paint/snake/directions.ts";
import { FOODS } from "../../../paint/snake/foods.ts";
import { GARDEN } from "../../../paint/snake/garden/palette.ts";

const APPLE = "M-.33 0a.33.33 0 1 0 .66 0a.33.33 0 1 0-.66 0";
const PORTAL_COLOURS = ["#5fe3ff", "#ff8fd0", "#b9f56a", "#ffb066"];

function squares(cells: readonly Point[]): string {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}

/** A level as it starts, drawn simply enough to be read at the size of a thumb. */
export function LevelPicture({ level }: { readonly level: Level }): JSX.Element {
  const { width, height, walls, starts, portals, food, rules } = level;
  const cells = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
  const [start] = starts;
  const ahead = VECTORS[start.direction];
  return (
    <svg viewBox={`-0.5 -0.5 ${width + 1} ${height + 1}`} aria-hidden="true">
      <rect
        width={width}
        height={height}
        rx={0.2}
        fill={GARDEN.lawn[0]}
        stroke={GARDEN.hedge[3]}
        stroke-width={0.5}
        stroke-dasharray={rules.wrap ? "0.5 0.5" : undefined}
        paint-order="stroke"
      />
      <path d={squares(cells.filter(({ x, y }) => (x + y) % 2 === 1))} fill={GARDEN.lawn[1]} />
      <path d={squares(walls)} fill={GARDEN.stone.side} transform="translate(0 0.22)" />
      <path d={squares(walls)} fill={GARDEN.stone.top} />
      <g transform="translate(0.5 0.5)">
        {portals.map((pair, index) =>
          pair.map(({ x, y }) => (
            <circle
              key={`${x},${y}`}
              cx={x}
              cy={y}
              r={0.55}
              fill={GARDEN.night}
              stroke={PORTAL_COLOURS[index % PORTAL_COLOURS.length]}
              stroke-width={0.3}
            />
          )),
        )}
        {food.map(({ x, y, kind }) => (
          <path
            key={`${x},${y}`}
            d={kind === "apple" ? APPLE : FOODS[kind].silhouette}
            transform={`translate(${x} ${y}) scale(1.6)`}
            fill={FOODS[kind].colour}
          />
        ))}
        <path
          class="campaign-snake"
          d={`M${start.x - ahead.x * 0.8} ${start.y - ahead.y * 0.8}l${ahead.x * 1.6} ${ahead.y * 1.6}`}
        />
        <circle cx={start.x + ahead.x * 0.8} cy={start.y + ahead.y * 0.8} r={0.16} fill={GARDEN.ink} />
      </g>
    </svg>
  );
}
