import type { JSX } from "preact";
import { text } from "../../app/language/index.ts";
import { Choice } from "../../app/screens/controls.tsx";
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from "../scenarios/index.ts";

interface Settings {
  readonly scenarios: readonly ScenarioName[];
  readonly sizes: readonly number[];
  readonly timeMs: number;
}

const SIZES = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16_384];
const TIMES_MS = [100, 400, 1000, 3000];

export const USUAL_SETTINGS: Settings = {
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

export function Options({ settings, disabled, onChange }: OptionsProps): JSX.Element {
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
