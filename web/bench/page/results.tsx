// One scenario's results, as a chart and a table.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import { Select } from "../../app/screens/controls.tsx";
import { duration, figure, percent } from "../format.ts";
import { ROUNDS } from "../measure.ts";
import type { Job, Measurement } from "../runner.ts";
import { SCENARIO_NAMES, type ScenarioName } from "../scenarios/all.ts";
import { Chart } from "./chart.tsx";

const words = text.bench.results;

/** Columns that show only where a scenario reports them. */
const EXTRAS = [
  { key: "lostBytes", head: "lost", format: (bytes: number) => text.number(bytes) },
  { key: "meanLength", head: "meanLength", format: figure },
] as const;

interface RowsProps extends Measurement {
  readonly extras: readonly (typeof EXTRAS)[number][];
}

function Rows({ scenario, size, results, outOfMemory, extras }: RowsProps): JSX.Element {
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
function Table({ measurements }: { readonly measurements: readonly Measurement[] }): JSX.Element {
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

interface ResultsProps {
  readonly jobs: readonly Job[];
  readonly measurements: readonly Measurement[];
  readonly running: boolean;
}

/** One scenario at a time: the one that was chosen, else the one being measured, else the first. */
export function Results({ jobs, measurements, running }: ResultsProps): JSX.Element {
  const [chosen, choose] = useState<ScenarioName>();
  const names = [...new Set(jobs.map(({ scenario }) => scenario))];
  const latest = running ? measurements.at(-1)?.scenario : undefined;
  const shown = names.find((name) => name === chosen) ?? latest ?? names[0] ?? SCENARIO_NAMES[0];
  const sizes = useMemo(() => jobs.filter(({ scenario }) => scenario === shown).map(({ size }) => size), [jobs, shown]);
  const own = useMemo(() => measurements.filter(({ scenario }) => scenario === shown), [measurements, shown]);
  const { name, about } = text.bench.scenarios[shown];
  return (
    <section class="panel bench-panel bench-results" aria-label={text.bench.results.title}>
      <Select<ScenarioName> label={text.bench.results.title} value={shown} onChange={choose}>
        {(names.length > 0 ? names : [shown]).map((value) => (
          <option key={value} value={value}>
            {text.bench.scenarios[value].name}
          </option>
        ))}
      </Select>
      <p class="hint">{about}</p>
      <Chart label={text.bench.results.chart(name)} sizes={sizes} measurements={own} />
      {own.length > 0 && <Table measurements={own} />}
    </section>
  );
}
