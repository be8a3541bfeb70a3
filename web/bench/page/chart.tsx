// One measurement as bars of speed. The scale is linear from zero, so a bar is as much longer as its contender is faster.

import type { JSX } from "preact";
import { text } from "../../app/language/index.ts";
import { Icon } from "../../app/screens/icons.tsx";
import { duration } from "../format.ts";
import type { Result } from "../measure.ts";
import type { Measurement } from "../runner.ts";
import { describeScenario, sizeOf } from "./words.ts";

/** The share of the width that the longest bar takes. The rest is for its interval. */
const LONGEST = 0.9;
/** A bar this many times shorter than the longest would vanish under its interval. */
const SLIVER = 30;

/** Beside a yardstick, which is WebAssembly too, the core goes by what sets it apart. */
export function labelOf({ contender }: Result, measurement: Measurement): string {
  const beside: string | undefined = measurement.results.length === 2 ? measurement.results[1].contender : undefined;
  if (contender === "core" && beside === "small") return sizeOf(measurement);
  if (contender === "core" && (beside === "plain" || beside === "restore"))
    return describeScenario(measurement.scenario).name;
  return text.bench.contenders[contender];
}

/** The fastest first. One that did only the cheap part of the work comes last. */
export function ranked(results: readonly Result[]): Result[] {
  return [...results].sort((a, b) => Number(a.partial) - Number(b.partial) || a.ns - b.ns);
}

export function timeOf({ partial, ns }: Result): string {
  return (partial ? "> " : "") + duration(ns);
}

export function Chart({ measurement }: { readonly measurement: Measurement }): JSX.Element {
  const results = ranked(measurement.results);
  const [first, ...rivals] = results.filter(({ partial }) => !partial);
  const winner = rivals.length > 0 && rivals.every(({ low }) => low > first.high) ? first : undefined;
  const reach = (ratio: number): string => `${Math.min((LONGEST * results[0].ratio) / ratio, 1) * 100}%`;
  return (
    <ol class="bench-chart" aria-label={text.bench.perUnit[measurement.unit]}>
      {results.map((result) => (
        <li key={result.contender} class={result === winner ? "winner" : undefined}>
          <span class="bench-name">
            {labelOf(result, measurement)}
            {result === winner && <Icon name="crown" />}
          </span>
          <span>{timeOf(result)}</span>
          <span class="bench-track">
            <span class="bench-bar" style={{ width: reach(result.ratio) }} />
            {result.low < result.high && result.low < results[0].ratio * SLIVER && (
              <span
                class="bench-interval"
                style={{ left: reach(result.high), right: `calc(100% - ${reach(result.low)})` }}
              />
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}
