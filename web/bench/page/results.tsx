// A card for each scenario: a sentence and a chart for each size, and the figures one step further in.

import type { JSX } from "preact";
import { text } from "../../app/language/index.ts";

import { findingOf } from "../answer.ts";
import type { Job, Measurement } from "../runner.ts";

import { Chart } from "./chart.tsx";
import { Table } from "./table.tsx";
import { describeScenario, sentencesOf, sizeOf } from "./words.ts";

const words = text.bench.results;

function Outcome({ measurement }: { readonly measurement: Measurement }): JSX.Element {
  const finding = findingOf(measurement);
  if (!finding) return <p class="bench-empty">{measurement.outOfMemory ? words.outOfMemory : words.tooShort}</p>;
  return (
    <>
      <p class="bench-finding">{text.sentences(sentencesOf(finding))}</p>
      <Chart measurement={measurement} />
      {measurement.results.some(({ partial }) => partial) && <p class="hint">{words.partial}</p>}
    </>
  );
}

/** A job that is still to be measured holds its place. */
type Row = Job | Measurement;

function headingOf(row: Row): string {
  const parts = "results" in row ? [row.rules, sizeOf(row), text.bench.perUnit[row.unit]] : [sizeOf(row)];
  return parts.filter(Boolean).join(" · ");
}

function Card({ rows }: { readonly rows: readonly Row[] }): JSX.Element {
  const { name, about } = describeScenario(rows[0].scenario);
  const measured = rows.filter((row): row is Measurement => "results" in row && row.results.length > 0);
  const findings = measured.flatMap((measurement) => findingOf(measurement) ?? []);
  const leads = findings.flatMap(({ javascript, native, others }) => [javascript, native, ...others]);
  return (
    <section class="panel bench-panel bench-card">
      <header>
        <h2>{name}</h2>
        <p class="hint">{about}</p>
      </header>
      {rows.map((row, index) => (
        <div key={index} class="bench-panel">
          <h3>{headingOf(row)}</h3>
          {"results" in row ? <Outcome measurement={row} /> : <p class="bench-empty">{words.empty}</p>}
        </div>
      ))}
      {leads.some((lead) => lead?.verdict === "inconclusive") && <p class="hint">{text.bench.answer.advice}</p>}
      {measured.length > 0 && (
        <details>
          <summary>{words.figures}</summary>
          <Table measurements={measured} />
        </details>
      )}
    </section>
  );
}

export function Results({ rows }: { readonly rows: readonly Row[] }): JSX.Element {
  const names = [...new Set(rows.map(({ scenario }) => scenario))];
  return (
    <>
      <p class="hint">{words.scale}</p>
      <div class="bench-cards">
        {names.map((name) => (
          <Card key={name} rows={rows.filter(({ scenario }) => scenario === name)} />
        ))}
      </div>
    </>
  );
}
