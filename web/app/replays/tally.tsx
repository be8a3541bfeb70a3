import type { JSX } from "preact";
import { Numeral } from "../screens/icons.tsx";

type Entry = readonly [name: string, score: number];

/** A score, and a quieter one to measure it by. */
export function Tally({ own, other }: { readonly own: Entry; readonly other?: Entry }): JSX.Element {
  const entry = (kind: string, [name, score]: Entry): JSX.Element => (
    <div class={kind}>
      <dt>
        <bdi>{name}</bdi>
      </dt>
      <dd>
        <Numeral value={score} />
      </dd>
    </div>
  );
  return (
    <dl class="scores tally">
      {entry("score", own)}
      {other && entry("best", other)}
    </dl>
  );
}
