import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PresetName } from "../../engine/index.ts";
import { PRESETS } from "../../engine/snake/presets.ts";
import type { ThemeName } from "../../paint/snake/themes.ts";
import { text } from "../language/index.ts";
import type { SettingsProps } from "../route.ts";
import { Choice, Options, Select, Toggle } from "../screens/controls.tsx";
import { wants } from "../storage/preferences.ts";
import { linkTo, readLink } from "./link.ts";
import { ModeSelect } from "./modes/mode-select.tsx";
import { variantOf } from "./modes/rules.ts";
import {
  changeSettings,
  chosenThemeOf,
  FOOD_COUNTS,
  HUGE_SIZES,
  RESOLUTIONS,
  type Settings,
  SIZES,
  type Size,
  SPEED_NAMES,
} from "./settings.ts";

const USUAL = "usual";

function keyOf({ width, height }: Size): string {
  return `${width}x${height}`;
}

function sizeOf(key: string): Size | undefined {
  const [width, height] = key.split("x").map(Number);
  return key === USUAL ? undefined : { width, height };
}

function measure({ width, height }: Size): string {
  return text.snake.size(width, height);
}

function namesOf(sizes: Readonly<Record<string, Size>>, names: Record<string, string> = {}): Record<string, string> {
  const { namedSize } = text.snake.settings;
  return Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => [keyOf(size), namedSize(names[name] ?? name, measure(size))]),
  );
}

interface SizeProps {
  readonly preset: PresetName;
  readonly size: Size | undefined;
  onChange(size: Size | undefined): void;
}

function SizeSelect({ preset, size, onChange }: SizeProps): JSX.Element {
  const words = text.snake.settings;
  const named = namesOf(SIZES, words.sizes);
  const resolutions = namesOf(RESOLUTIONS);
  const huge = Object.fromEntries(HUGE_SIZES.map((each) => [keyOf(each), measure(each)]));
  const value = size ? keyOf(size) : USUAL;
  return (
    <Select label={words.size} value={value} onChange={(key) => onChange(sizeOf(key))}>
      <option value={USUAL}>{words.ownSize(measure(PRESETS[preset]))}</option>
      {size && !(value in { ...named, ...resolutions, ...huge }) && <option value={value}>{measure(size)}</option>}
      <Options names={named} />
      <optgroup label={words.resolutions}>
        <Options names={resolutions} />
      </optgroup>
      <optgroup label={words.huge}>
        <Options names={huge} />
      </optgroup>
    </Select>
  );
}

/** High contrast has a theme of its own, and leaves nothing to choose. */
export function ThemeSelect({ preset }: { readonly preset: PresetName }): JSX.Element | null {
  if (wants("highContrast")) return null;
  return (
    <Select
      label={text.snake.settings.theme}
      value={chosenThemeOf(preset)}
      onChange={(theme) => changeSettings(preset, { theme })}
    >
      <Options names={text.snake.themes satisfies Record<ThemeName, string>} />
    </Select>
  );
}

export function SnakeSettings({ link, reopen }: SettingsProps): JSX.Element {
  const words = text.snake.settings;
  const [chosenAtHome, chooseAtHome] = useState<PresetName>("standard");
  const { preset, settings } = readLink(link ?? linkTo(chosenAtHome));
  const changeRules = (change: Partial<Settings>): void => {
    changeSettings(preset, change);
    if (link) reopen({ ...linkTo(preset), game: link.game, ...variantOf(link).link });
  };
  return (
    <>
      {!link && (
        <Select label={words.preset} value={preset} onChange={(name: PresetName) => chooseAtHome(name)}>
          <Options names={text.snake.presets} />
        </Select>
      )}
      <ThemeSelect preset={preset} />
      {link && <ModeSelect link={link} reopen={reopen} />}
      <SizeSelect preset={preset} size={settings.size} onChange={(size) => changeRules({ size })} />
      <Choice
        label={words.speed}
        values={SPEED_NAMES}
        nameOf={(speed) => words.speeds[speed]}
        value={settings.speed}
        onChange={(speed) => changeRules({ speed })}
      />
      <Choice
        label={words.foods}
        values={FOOD_COUNTS}
        nameOf={(count) => text.number(count)}
        value={settings.foods}
        onChange={(foods) => changeRules({ foods })}
      />
      <Toggle label={words.wrap} value={settings.wrap} onChange={(wrap) => changeRules({ wrap })} />
      {link && <p class="hint">{text.settings.startsNewGame}</p>}
    </>
  );
}
