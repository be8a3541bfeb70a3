import type { JSX } from "preact";
import { text } from "../../app/language/index.ts";
import { duration, figure, percent } from "../format.ts";
import { ROUNDS } from "../measure.ts";
import type { Measurement } from "../runner.ts";

const words = text.bench.results;

/** Columns that show only where a scenario reports them. */
const EXTRAS = [
  { key: "lostBytes", head: "lost", format: (bytes: number) => text.number(bytes) },
  { key: "meanLength", head: "meanLength", format: figure },
] as const;

type Extra = (typeof EXTRAS)[number];

function Rows({
  scenario,
  size,
  results,
  outOfMemory,
  extras,
}: Measurement & { readonly extras: readonly Extra[] }): JSX.Element {
  const board = (
    <th scope="rowgroup" rowSpan={Math.max(results.length, 1)}>
      {text.bench.size(scenario, size)}
    </th>
  );
  return (
    <tbody>
      {results.length === 0 && (
        <tr>
          {board}
          <th colSpan={6}>{outOfMemory ? words.outOfMemory : words.tooShort}</th>
        </tr>
      )}
      {results.map(({ contender, ns, spread, perSecond, ratio, partial, bytesPerCell, ...more }, index) => (
        <tr key={contender} class={contender}>
          {index === 0 && board}
          <th scope="row">{text.bench.contenders[contender]}</th>
          <td>{(partial ? "> " : "") + duration(ns)}</td>
          <td>{(partial ? "> " : "") + figure(ratio)}</td>
          <td>{percent(spread)}</td>
          <td>{(partial ? "< " : "") + words.rate(perSecond)}</td>
          <td>{bytesPerCell !== undefined && text.decimal(bytesPerCell, 2)}</td>
          {extras.map(({ key, format }) => (
            <td key={key}>{format(more[key] ?? 0)}</td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** One scenario's figures. There must be some. */
export function Table({ measurements }: { readonly measurements: readonly Measurement[] }): JSX.Element {
  const [{ unit, scenario }] = measurements;
  const all = measurements.flatMap(({ results }) => results);
  const extras = EXTRAS.filter(({ key }) => all.some((result) => result[key] !== undefined));
  const figures = [text.bench.perUnit[unit], words.ratio, words.spread, words.perSecond, words.bytes];
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it sideways */}
      <section class="bench-table" tabIndex={0} aria-label={text.bench.scenarios[scenario].name}>
        <table>
          <thead>
            <tr>
              <th scope="col">{words.size}</th>
              <th scope="col">{words.contender}</th>
              {[...figures, ...extras.map(({ head }) => words[head])].map((head) => (
                <th key={head} scope="col" class="figure">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          {measurements.map((measurement) => (
            <Rows key={measurement.size} {...measurement} extras={extras} />
          ))}
        </table>
      </section>
      <p class="hint">
        {words.method(ROUNDS)} {all.some(({ partial }) => partial) && words.partial}
      </p>
    </>
  );
}
