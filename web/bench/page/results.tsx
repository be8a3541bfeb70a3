import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import { Select } from "../../app/screens/controls.tsx";
import type { Job, Measurement } from "../runner.ts";
import { SCENARIO_NAMES, type ScenarioName } from "../scenarios/index.ts";
import { Chart } from "./chart.tsx";
import { Table } from "./table.tsx";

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
