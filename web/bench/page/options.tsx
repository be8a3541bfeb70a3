// The choices: how long to measure, and other scenarios and boards than the short set's.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { canHold } from "../../app/device.ts";
import { text } from "../../app/language/index.ts";
import { Button, Choice } from "../../app/screens/controls.tsx";
import { LIMITS } from "../../engine/limits.ts";
import { type Job, planJobs, SHORT_SET } from "../runner.ts";
import { SCENARIO_NAMES } from "../scenarios/all.ts";
import { describeScenario } from "./words.ts";

/** The core and the JavaScript each hold a half-full board, at three bytes a cell. */
const BYTES_A_CELL = 6;
const SIDES = Array.from({ length: Math.log2(LIMITS.snake.side) - 3 }, (_, index) => 16 << index).filter((side) =>
  canHold(side * side * BYTES_A_CELL),
);
const TIMES_MS = [400, 1000, 3000, 10_000];
const USUAL = SCENARIO_NAMES.filter((name) => SHORT_SET.some(({ scenario }) => scenario === name));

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
  readonly timeMs: number;
  readonly disabled: boolean;
  onTime(timeMs: number): void;
  onRun(jobs: readonly Job[]): void;
}

export function Options({ timeMs, disabled, onTime, onRun }: OptionsProps): JSX.Element {
  const words = text.bench.options;
  const details = useRef<HTMLDetailsElement>(null);
  const [scenarios, setScenarios] = useState(USUAL);
  const [sides, setSides] = useState([64, 512]);
  const jobs = planJobs(scenarios, sides);
  const run = (): void => {
    details.current?.removeAttribute("open");
    onRun(jobs);
  };
  return (
    <details ref={details} class="panel bench-options">
      <summary>{words.title}</summary>
      <fieldset class="bench-panel" disabled={disabled} aria-label={words.title}>
        <Choice label={words.time} values={TIMES_MS} value={timeMs} nameOf={words.seconds} onChange={onTime} />
        <Chips
          label={words.scenarios}
          values={SCENARIO_NAMES}
          chosen={scenarios}
          nameOf={(name) => describeScenario(name).name}
          onChange={setScenarios}
        />
        <Chips label={words.sizes} values={SIDES} chosen={sides} nameOf={text.bench.board} onChange={setSides} />
        <div class="bench-buttons">
          <fieldset disabled={jobs.length === 0}>
            <Button icon="play" label={words.run} onPress={run} />
          </fieldset>
          <p class="hint" role="status">
            {jobs.length === 0 ? text.bench.status.nothing : text.bench.status.ready(jobs.length)}
          </p>
        </div>
      </fieldset>
    </details>
  );
}
