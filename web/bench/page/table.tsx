import type { JSX } from "preact";
import { text } from "../../app/language/index.ts";
import { figure, percent } from "../format.ts";
import type { Measurement } from "../runner.ts";
import { labelOf, ranked, timeOf } from "./chart.tsx";
import { intervalOf, nameOf, sizeOf } from "./words.ts";

const words = text.bench.results;

/** Columns that show only where a scenario reports them. */
const EXTRAS = ["bytesPerCell", "lostBytes", "meanLength"] as const;

/** One scenario's figures. Each measurement must have results. */
export function Table({ measurements }: { readonly measurements: readonly Measurement[] }): JSX.Element {
  const all = measurements.flatMap(({ results }) => results);
  const extras = EXTRAS.filter((key) => all.some((result) => result[key] !== undefined));
  const figures = [text.bench.perUnit[measurements[0].unit], words.ratio, words.interval, words.spread];
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it sideways */}
      <section class="bench-table" tabIndex={0} aria-label={nameOf(measurements[0])}>
        <table>
          <thead>
            <tr>
              <th scope="col">{words.size}</th>
              <th scope="col">{words.contender}</th>
              {[...figures, ...extras.map((key) => words[key])].map((head) => (
                <th key={head} scope="col" class="figure">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          {measurements.map((measurement, place) => (
            <tbody key={place}>
              {ranked(measurement.results).map((result, index, { length }) => (
                <tr key={result.contender}>
                  {index === 0 && (
                    <th scope="rowgroup" rowSpan={length}>
                      {sizeOf(measurement)}
                    </th>
                  )}
                  <th scope="row" class="bench-name">
                    {labelOf(result, measurement)}
                  </th>
                  <td>{timeOf(result)}</td>
                  <td>{(result.partial ? "> " : "") + figure(result.ratio)}</td>
                  <td>{result.contender !== "core" && intervalOf(result)}</td>
                  <td>{percent(result.spread)}</td>
                  {extras.map((key) => (
                    <td key={key}>{result[key] !== undefined && figure(result[key])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </section>
      <p class="hint">{words.method(all[0].rounds.length)}</p>
    </>
  );
}
