// The benchmark's page: one button, the answer, and each scenario's result.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import { Button, Choice } from "../../app/screens/controls.tsx";
import { PageFrame } from "../../app/screens/page-frame.tsx";

import { useDrops } from "../../app/sharing/drops.ts";
import { FileButton, saveText } from "../../app/sharing/share.tsx";
import { toCsv } from "../csv.ts";
import type { Report } from "../report.ts";
import { type Job, SHORT_SET } from "../runner.ts";
import { Answer, Changes, dateOf } from "./answer.tsx";

import { FrameCost } from "./frame-cost.tsx";
import type { FrameResult } from "./frames.ts";
import { Options } from "./options.tsx";
import { Results } from "./results.tsx";
import { type Run, useRun } from "./run.ts";
import { readSaved, refusalOf, runs } from "./saved.ts";
import { nameOf } from "./words.ts";
import "./page.css";

const USUAL_TIME_MS = 1000;
const SOURCES = ["last", "file"] as const;

type Source = (typeof SOURCES)[number];

const words = text.bench;

interface Opened {
  readonly name: string;
  readonly report: Report;
}

function statusOf(run: Run | undefined): string {
  if (run?.state === "running") return words.status.running(nameOf(run.jobs[run.measurements.length]));
  if (run?.state === "done" || run?.state === "stopped") return words.status[run.state];
  return words.status.ready(SHORT_SET.length);
}

function alertOf(run: Run | undefined): string | undefined {
  if (run?.failure) return words.status.failed(run.failure);
  const sides = new Set(run?.measurements.filter(({ outOfMemory }) => outOfMemory).map(({ size }) => size));
  return sides.size > 0 ? words.status.outOfMemory([...sides]) : undefined;
}

function Exports({
  report,
  frames,
}: {
  readonly report?: Report;
  readonly frames: readonly FrameResult[];
}): JSX.Element {
  const json = (): string => JSON.stringify({ measurements: [], ...report, frames }, null, 2);
  const csv = (): string => toCsv(report, frames);
  return (
    <>
      <Button kind="quiet" icon="share" label={words.file.json} onPress={() => saveText("ouro-bench.json", json())} />
      <Button kind="quiet" icon="share" label={words.file.table} onPress={() => saveText("ouro-bench.csv", csv())} />
    </>
  );
}

export function BenchPage({ quit }: { quit(): void }): JSX.Element {
  const [timeMs, setTimeMs] = useState(USUAL_TIME_MS);
  const [frames, setFrames] = useState<readonly FrameResult[]>([]);
  const [painting, setPainting] = useState(false);
  const [opened, setOpened] = useState<Opened>();
  const [source, setSource] = useState<Source>("last");
  const [refused, setRefused] = useState<{ readonly error: unknown }>();
  const starter = useRef<HTMLFieldSetElement>(null);
  const { run, start, stop } = useRun();

  async function open(file: File): Promise<void> {
    setRefused(undefined);
    try {
      setOpened({ name: file.name, report: await readSaved(file) });
      setSource("file");
    } catch (error) {
      setRefused({ error });
    }
  }
  useDrops((dropped) => dropped instanceof File && open(dropped));

  function begin(jobs: readonly Job[]): void {
    setRefused(undefined);
    setSource("last");
    start({ jobs, timeMs });
    starter.current?.querySelector("button")?.focus();
  }

  const { last, previous } = runs.value;
  const running = run?.state === "running";
  const file = source === "file" ? opened : undefined;
  const report = running ? undefined : (file?.report ?? last);
  const rows = running ? run.jobs.map((job, index) => run.measurements[index] ?? job) : report?.measurements;
  const alert = refused ? words.file.refused(refusalOf(refused.error)) : alertOf(run);
  return (
    <PageFrame name="bench" title={words.title} intro={words.intro} quit={quit}>
      <section class="panel bench-panel bench-controls">
        <div class="bench-buttons">
          <fieldset ref={starter} disabled={painting}>
            <Button
              kind="primary"
              icon={running ? "close" : "play"}
              label={running ? words.stop : words.run}
              onPress={() => (running ? stop() : begin(SHORT_SET))}
            />
          </fieldset>
          <p id="bench-status" class="hint" role="status">
            {statusOf(run)}
          </p>
        </div>
        {running && <progress aria-labelledby="bench-status" value={run.measurements.length} max={run.jobs.length} />}
        <div class="bench-panel bench-answer" aria-live="polite">
          {report && <Answer report={report} fileName={file?.name} />}
        </div>
        {opened && last && !running && (
          <Choice<Source>
            label={words.file.show}
            values={SOURCES}
            value={source}
            nameOf={(name) => (name === "last" ? words.changes.last : words.file.opened)}
            onChange={setSource}
          />
        )}
        {!running && (
          <div class="bench-buttons bench-files">
            <FileButton kind="quiet" icon="folder" label={words.file.open} onPick={open} />
            {(report || frames.length > 0) && <Exports report={report} frames={file ? [] : frames} />}
          </div>
        )}
        {alert && (
          <p class="bench-alert" role="alert">
            {alert}
          </p>
        )}
      </section>
      <Options timeMs={timeMs} disabled={running || painting} onTime={setTimeMs} onRun={begin} />
      {opened && last && !running && <Changes before={opened.report} name={opened.name} last={last} />}
      <Results rows={rows ?? SHORT_SET} />
      {!opened && previous && last && !running && (
        <Changes before={previous} name={dateOf(previous) ?? words.changes.other} last={last} />
      )}
      <FrameCost frames={frames} disabled={running} onFrames={setFrames} onBusy={setPainting} />
    </PageFrame>
  );
}
