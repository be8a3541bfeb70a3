// The benchmark's page: the choice of scenarios, the controls and the results.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { text } from "../../app/language/index.ts";
import { Button, Choice } from "../../app/screens/controls.tsx";
import { PageFrame } from "../../app/screens/page-frame.tsx";
import { type Job, planJobs } from "../runner.ts";
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from "../scenarios/all.ts";
import { FrameCost } from "./frame-cost.tsx";
import type { FrameResult } from "./frames.ts";
import { Results } from "./results.tsx";
import { download, type Run, toCsv, toJson, useRun } from "./run.ts";
import "./page.css";

interface Settings {
  readonly scenarios: readonly ScenarioName[];
  readonly sizes: readonly number[];
  readonly timeMs: number;
}

const SIZES = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16_384];
const TIMES_MS = [100, 400, 1000, 3000];

const DEFAULT_SETTINGS: Settings = {
  scenarios: SCENARIOS.filter(({ onRequest }) => !onRequest).map(({ name }) => name),
  sizes: [16, 32, 64, 256, 512, 1024, 4096],
  timeMs: 400,
};

interface ChipsProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly chosen: readonly Value[];
  nameOf(value: Value): string;
  onChange(chosen: Value[]): void;
}

/** Any number of a few values. */
function Chips<Value extends string | number>(props: ChipsProps<Value>): JSX.Element {
  const { label, values, chosen, nameOf, onChange } = props;
  const toggle = (toggled: Value): void =>
    onChange(values.filter((value) => chosen.includes(value) !== (value === toggled)));
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="choice several">
        {values.map((value) => (
          <label key={value}>
            <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
            <span>{nameOf(value)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface OptionsProps {
  readonly settings: Settings;
  readonly disabled: boolean;
  onChange(settings: Settings): void;
}

function Options({ settings, disabled, onChange }: OptionsProps): JSX.Element {
  const words = text.bench.options;
  return (
    <fieldset class="bench-options" disabled={disabled} aria-label={words.title}>
      <Chips
        label={words.scenarios}
        values={SCENARIO_NAMES}
        chosen={settings.scenarios}
        nameOf={(name) => text.bench.scenarios[name].name}
        onChange={(scenarios) => onChange({ ...settings, scenarios })}
      />
      <Chips
        label={words.sizes}
        values={SIZES}
        chosen={settings.sizes}
        nameOf={text.bench.board}
        onChange={(sizes) => onChange({ ...settings, sizes })}
      />
      <p class="hint">{words.hint}</p>
      <Choice
        label={words.time}
        values={TIMES_MS}
        value={settings.timeMs}
        nameOf={words.seconds}
        onChange={(timeMs) => onChange({ ...settings, timeMs })}
      />
    </fieldset>
  );
}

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
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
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
