import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import { Swatch } from "./icons.tsx";

export interface Standing {
  readonly snake: number;
  readonly name: string;
  readonly points: number;
  /** From 1. Equal points share a place. */
  readonly place: number;
}

/** Everyone, best first. */
export function rank(points: readonly number[], nameOf: (snake: number) => string): Standing[] {
  const order = [...points.keys()].sort((a, b) => points[b] - points[a]);
  let place = 0;
  return order.map((snake, index) => {
    if (index === 0 || points[snake] < points[order[index - 1]]) place = index + 1;
    return { snake, name: nameOf(snake), points: points[snake], place };
  });
}

export function Standings({
  rows,
  marked,
}: {
  readonly rows: readonly Standing[];
  readonly marked: number | undefined;
}): JSX.Element {
  return (
    <ol class="standings">
      {rows.map(({ snake, name, points, place }) => (
        <li key={snake} class={snake === marked ? "marked" : undefined}>
          <span class="place">{text.number(place)}</span>
          <Swatch snake={snake} />
          <bdi>{name}</bdi>
          <strong>{text.number(points)}</strong>
        </li>
      ))}
    </ol>
  );
}
