import type { JSX } from "preact";
import type { Level, Point } from "../../engine/index.ts";
import { moved } from "../../paint/snake/directions.ts";
import { FOODS } from "../../paint/snake/foods.ts";
import { GARDEN } from "../../paint/snake/garden/palette.ts";

const APPLE = "M-.33 0a.33.33 0 1 0 .66 0a.33.33 0 1 0-.66 0";
const PORTAL_COLOURS = ["#5fe3ff", "#ff8fd0", "#b9f56a", "#ffb066"];
/** Each is an element, and a level may have a quarter of a million. */
const MOST_FOODS = 500;

function squares(cells: readonly Point[]): string {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}

/** A level as it starts, drawn simply enough for a thumbnail. */
export function LevelPicture({ level }: { readonly level: Level }): JSX.Element {
  const { width, height, walls, starts, portals, food, rules } = level;
  const rows = Array.from({ length: height }, (_, y) => `M${(y + 1) % 2} ${y + 0.5}H${width}`);
  const [start] = starts;
  const [tail, head] = [-0.8, 0.8].map((cells) => moved(start, start.direction, cells));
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
      <path d={rows.join("")} stroke={GARDEN.lawn[1]} stroke-dasharray="1" />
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
        {food.slice(0, MOST_FOODS).map(({ x, y, kind }) => (
          <path
            key={`${x},${y}`}
            d={kind === "apple" ? APPLE : FOODS[kind].silhouette}
            transform={`translate(${x} ${y}) scale(1.6)`}
            fill={FOODS[kind].colour}
          />
        ))}
        <path style={{ stroke: "var(--gold)" }} stroke-linecap="round" d={`M${tail.x} ${tail.y}L${head.x} ${head.y}`} />
        <circle cx={head.x} cy={head.y} r={0.16} fill={GARDEN.ink} />
      </g>
    </svg>
  );
}
