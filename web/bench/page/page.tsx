import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import { Button } from "../../app/screens/controls.tsx";
import { PageFrame } from "../../app/screens/page-frame.tsx";
import { type Job, planJobs } from "../runner.ts";
import { download, toCsv, toJson } from "./export.ts";
import { FrameCost } from "./frame-cost.tsx";
import type { FrameResult } from "./frames.ts";
import { Options, USUAL_SETTINGS } from "./options.tsx";
import { Results } from "./results.tsx";
import { type Run, useRun } from "./run.ts";
import "./page.css";

function statusOf(run: Run | undefined, planned: readonly Job[]): string {
  const job = run?.state === "running" && run.jobs[run.measurements.length];
  if (job)
    return text.bench.status.running(text.bench.scenarios[job.scenario].name, text.bench.size(job.scenario, job.size));
  if (planned.length === 0) return text.bench.status.nothing;
  if (run?.jobs === planned && (run.state === "done" || run.state === "stopped")) return text.bench.status[run.state];
  return text.bench.status.ready(planned.length);
}

function alertOf(run: Run | undefined): string | undefined {
  if (run?.failure) return text.bench.status.failed(run.failure);
  const sides = new Set(run?.measurements.filter(({ outOfMemory }) => outOfMemory).map(({ size }) => size));
  return sides.size > 0 ? text.bench.status.outOfMemory([...sides]) : undefined;
}

export function BenchPage({ quit }: { quit(): void }): JSX.Element {
  const [settings, setSettings] = useState(USUAL_SETTINGS);
  const [frames, setFrames] = useState<readonly FrameResult[]>([]);
  const [painting, setPainting] = useState(false);
  const { run, start, stop } = useRun();
  const jobs = useMemo(() => planJobs(settings.scenarios, settings.sizes), [settings]);
  const running = run?.state === "running";
  const measurements = run?.measurements ?? [];
  const alert = alertOf(run);
  return (
    <PageFrame name="bench" title={text.bench.title} intro={text.bench.intro} quit={quit}>
      <div class="bench-sheet">
        <section class="panel bench-panel bench-controls">
          <Options settings={settings} disabled={running} onChange={setSettings} />
          <fieldset class="bench-buttons" disabled={painting || jobs.length === 0}>
            <Button
              kind="primary"
              icon={running ? "close" : "play"}
              label={running ? text.bench.stop : text.bench.run}
              onPress={() => (running ? stop() : start({ jobs, timeMs: settings.timeMs }))}
            />
          </fieldset>
          <progress aria-labelledby="bench-status" value={measurements.length} max={run?.jobs.length ?? 1} />
          <p id="bench-status" class="hint" role="status">
            {statusOf(run, jobs)}
          </p>
          {alert && (
            <p class="bench-alert" role="alert">
              {alert}
            </p>
          )}
          <fieldset class="bench-buttons" disabled={measurements.length + frames.length === 0}>
            <Button
              label={text.bench.results.json}
              onPress={() => download("ouro-bench.json", "application/json", toJson(run, frames))}
            />
            <Button
              label={text.bench.results.csv}
              onPress={() => download("ouro-bench.csv", "text/csv", toCsv(run, frames))}
            />
          </fieldset>
        </section>
        <Results jobs={run?.jobs ?? jobs} measurements={measurements} running={running} />
        <FrameCost frames={frames} disabled={running} onFrames={setFrames} onBusy={setPainting} />
      </div>
    </PageFrame>
  );
}
