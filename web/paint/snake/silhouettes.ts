import type { FoodKind } from "../../engine/index.ts";

/** Each food as one SVG path, a cell across and centred on (0, 0). */
export const SILHOUETTES: Readonly<Record<FoodKind, string>> = {
  apple: "M0-.24C.52-.48.56.5 0 .4-.56.5-.52-.48 0-.24zM0-.28Q0-.5.24-.48.2-.28 0-.28z",
  gold: "M0-.46.13-.16.46-.13.21.09.28.41 0 .24-.28.41-.21.09-.46-.13-.13-.16z",
  fast: "M.16-.48-.3.07H-.03L-.14.46.3-.12H.04z",
  slow: "M-.48.38-.3.2A.31.31 0 1 1 .16.14L.25.12V-.32H.32L.36-.12.42-.32H.48V.16Q.46.38.24.38zM-.1-.16a.1.1 0 1 0 .01 0z",
  shrink:
    "M-.36-.48 0-.13.36-.48.12 0 .24.1.14.22 0 .1-.14.22-.24.1-.12 0z" +
    "M-.25.08a.2.2 0 1 0 .01 0zM-.25.2a.08.08 0 1 1-.01 0zM.25.08a.2.2 0 1 0 .01 0zM.25.2a.08.08 0 1 1-.01 0z",
  flip: "M-.36-.31H.14V-.46L.46-.25.14-.04V-.19H-.36zM.36.31H-.14V.46L-.46.25-.14.04V.19H.36z",
  ghost: "M-.36.44V-.1A.36.36 0 0 1 .36-.1V.44L.18.3 0 .44-.18.3z",
  poison: "M-.48.08C-.48-.6.48-.6.48.08H.13L.16.46H-.16L-.13.08z",
};

const paths = new Map<string, Path2D>();

/** Parsed once. For fixed shapes only, since each is kept. */
export function pathOf(shape: string): Path2D {
  const path = paths.get(shape) ?? new Path2D(shape);
  paths.set(shape, path);
  return path;
}
