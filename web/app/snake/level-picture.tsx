import type { JSX } from "preact";
import type { Level, Point } from "../../engine/index.ts";
import { indexOfPiece } from "../../engine/snake/listed-pieces.ts";
import { moved } from "../../paint/snake/directions.ts";
import { FOODS } from "../../paint/snake/foods.ts";
import { GARDEN } from "../../paint/snake/garden/palette.ts";

const APPLE = "M-.33 0a.33.33 0 1 0 .66 0a.33.33 0 1 0-.66 0";
const PORTAL_COLOURS = ["#5fe3ff", "#ff8fd0", "#b9f56a", "#ffb066"];
/** Each is an element, and a level may have a quarter of a million. */
const MOST_FOODS = 500;

/** In the order of `indexOfPiece`: key, chest, crate, mark, stone and cracked stone. Each is drawn round 0, 0. */
const PIECES = [
  { d: "m-.1 0a.26.26 0 1 0-.52 0a.26.26 0 1 0 .52 0h.7v.32", fill: "none", stroke: "#ffe07a" },
  { d: "m-.45.4v-.5q0-.35.45-.35t.45.35v.5zm0-.45h.9", fill: "#8a4a22", stroke: "#ffe07a" },
  { d: "m-.42-.42h.84v.84h-.84zl.84.84", fill: "#e0a860", stroke: "#7a4a1e" },
  { d: "m-.35-.35l.7.7m0-.7l-.7.7", fill: "none", stroke: GARDEN.cream },
  { d: "m-.4 0a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0", fill: "#e4e6ee", stroke: "#8d93a6" },
  { d: "m-.4 0a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0m.2-.3l.4.6", fill: "#e4e6ee", stroke: "#8d93a6" },
];

function squares(cells: readonly Point[]): string {
  return cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
}

/** A level as it starts, drawn simply enough for a thumbnail. */
export function LevelPicture({ level }: { readonly level: Level }): JSX.Element {
  const { width, height, walls, starts, portals, food, pieces = [], rules } = level;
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
      {rules.dark && <rect width={width} height={height} fill={GARDEN.night} opacity={0.6} />}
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
        {PIECES.map(({ d, ...paint }, index) => (
          <path
            key={d}
            d={pieces.map((piece) => (indexOfPiece(piece) === index ? `M${piece.x} ${piece.y}${d}` : "")).join("")}
            stroke-width={0.2}
            stroke-linejoin="round"
            {...paint}
          />
        ))}
        <path style={{ stroke: "var(--gold)" }} stroke-linecap="round" d={`M${tail.x} ${tail.y}L${head.x} ${head.y}`} />
        <circle cx={head.x} cy={head.y} r={0.16} fill={GARDEN.ink} />
      </g>
    </svg>
  );
}
