// What a run shows, in a few sentences, and how it differs from another run.

import type { JSX } from "preact";
import { text } from "../../app/language/index.ts";
import { type Change, compare } from "../compare.ts";
import { duration, figure } from "../format.ts";
import type { Report } from "../report.ts";
import { nameOf, sentenceOf, summariesOf } from "./words.ts";

const COMMAND = "ouro bench --out run.json";

const words = text.bench.answer;

export function dateOf({ date }: Report): string | undefined {
  return date && text.bench.date(Date.parse(date));
}

interface AnswerProps {
  readonly report: Report;
  /** The file that it was read from, unless it is this device's last run. */
  readonly fileName?: string;
}

export function Answer({ report, fileName }: AnswerProps): JSX.Element {
  const { machine, measurements, planned, partial } = report;
  const summaries = summariesOf(measurements);
  const missing = measurements.filter(({ results }) => results.length === 0);
  const source = fileName === undefined ? [words.here] : [fileName, machine.processor, machine.runtime];
  return (
    <>
      <p class="hint">{[...source, dateOf(report)].filter(Boolean).join(" · ")}</p>
      {partial && <p class="bench-partial">{words.partial(measurements.length, planned)}</p>}
      {summaries.map(({ rival, headline, remarks }) => (
        <div key={rival}>
          <p class="bench-headline">{headline}</p>
          <p>{text.sentences(remarks)}</p>
        </div>
      ))}
      {summaries.length === 0 && <p>{words.noRival}</p>}
      {missing.length > 0 && <p>{words.missing(text.list(missing.map(nameOf)))}</p>}
      {summaries.some(({ hasDoubts }) => hasDoubts) && <p>{words.advice}</p>}
      {summaries.every(({ rival }) => rival !== "native") && (
        <p class="hint">
          {words.noNative} <code>{COMMAND}</code>
        </p>
      )}
    </>
  );
}

/** The two figures whose quotient the change is: the core's leads over a rival, or else its times. */
function figuresOf({ beside, leads, beforeNs, afterNs }: Change): string {
  if (!beside || !leads) return [beforeNs, afterNs].map(duration).join(" → ");
  const figures = leads.map((lead) => text.bench.times(figure(lead))).join(" → ");
  return text.bench.changes.lead(text.bench.contenders[beside], figures);
}

interface ChangesProps {
  readonly before: Report;
  /** What to call `before`. */
  readonly name: string;
  readonly last: Report;
}

/** The last run beside another. Only a change beyond the noise is called one. */
export function Changes({ before, name, last }: ChangesProps): JSX.Element {
  const own = text.bench.changes;
  const { changes, differences, onlyBefore, onlyAfter } = compare(before, last);
  const unpaired = onlyBefore.length + onlyAfter.length;
  const notes = [
    differences.length > 0 && own.otherMachine,
    changes.some(({ beside }) => beside) && own.method,
    unpaired > 0 && own.unpaired(unpaired),
  ].filter((note) => note !== false);
  return (
    <section class="panel bench-panel bench-changes">
      <h2>{own.title(name)}</h2>
      {notes.length > 0 && <p class="hint">{text.sentences(notes)}</p>}
      <ul>
        {changes.map((change, index) => (
          <li key={index} class={change.verdict}>
            <strong>{nameOf(change)}</strong>
            <span class="hint">{figuresOf(change)}</span>
            <span>{change.verdict === "inconclusive" ? own.noise : sentenceOf(own.last, change, own.other)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
