import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PresetName, SnakeGame } from "../../engine/index.ts";
import { PRESETS } from "../../engine/snake/presets.ts";
import type { ThemeName } from "../../paint/snake/themes.ts";
import { text } from "../language/index.ts";
import type { SettingsProps } from "../route.ts";
import { useRouter } from "../router.ts";
import { Choice, Options, Select, Toggle } from "../screens/controls.tsx";
import { prefer, preferences, wants } from "../storage/preferences.ts";
import { linkTo, planOf } from "./link.ts";
import { ModeSelect } from "./modes/mode-select.tsx";
import {
  chosenThemeOf,
  FOOD_COUNTS,
  HUGE_SIZES,
  keepSettings,
  pagePresetOf,
  RESOLUTIONS,
  type Settings,
  SIZES,
  type Size,
  SPEED_NAMES,
  screenFillingSize,
} from "./settings.ts";
import { changeMode, changeSetting, settingsIn } from "./settings-change.ts";

function keyOf({ width, height }: Size): string {
  return `${width}x${height}`;
}

function sizeOf(key: string): Size {
  const [width, height] = key.split("x").map(Number);
  return { width, height };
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
  readonly size: Size;
  onChange(size: Size): void;
}

function SizeSelect({ preset, size, onChange }: SizeProps): JSX.Element {
  const words = text.snake.settings;
  const screen = screenFillingSize();
  const named = namesOf({ ...SIZES, ...(screen && { screen }) }, words.sizes);
  const resolutions = namesOf(RESOLUTIONS);
  const huge = Object.fromEntries(HUGE_SIZES.map((each) => [keyOf(each), measure(each)]));
  const [value, usual] = [keyOf(size), keyOf(PRESETS[preset])];
  return (
    <Select label={words.size} value={value} onChange={(key) => onChange(sizeOf(key))}>
      <option value={usual}>{words.ownSize(measure(PRESETS[preset]))}</option>
      {value !== usual && !(value in { ...named, ...resolutions, ...huge }) && (
        <option value={value}>{measure(size)}</option>
      )}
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
      onChange={(theme) => keepSettings(preset, { theme })}
    >
      <Options names={text.snake.themes satisfies Record<ThemeName, string>} />
    </Select>
  );
}

export function SnakeSettings({ link: linkInPlay, reopen }: SettingsProps): JSX.Element {
  const words = text.snake.settings;
  const [chosenAtHome, chooseAtHome] = useState<PresetName>("standard");
  const game = useRouter().play?.game as SnakeGame | undefined;
  const link = linkInPlay ?? linkTo(chosenAtHome);
  const options = game?.options ?? planOf(link).options;
  const preset = pagePresetOf(options);
  const settings = settingsIn(options);
  const set = <Name extends keyof Settings>(name: Name, value: Settings[Name]): void => {
    const change = changeSetting(link, settings, name, value);
    if (game) reopen(change.link, change.store);
    else change.store();
  };
  return (
    <>
      {!game && (
        <Select label={words.preset} value={preset} onChange={(name: PresetName) => chooseAtHome(name)}>
          <Options names={text.snake.presets} />
        </Select>
      )}
      <ThemeSelect preset={preset} />
      {game && <ModeSelect link={link} reopen={(chosen) => reopen(changeMode(link, settings, chosen))} />}
      <SizeSelect preset={preset} size={settings.size} onChange={(size) => set("size", size)} />
      <Choice
        label={words.speed}
        values={SPEED_NAMES}
        nameOf={(speed) => words.speeds[speed]}
        value={settings.speed}
        onChange={(speed) => set("speed", speed)}
      />
      {settings.foods > 0 && (
        <Choice
          label={words.foods}
          values={FOOD_COUNTS}
          nameOf={(count) => text.number(count)}
          value={settings.foods}
          onChange={(foods) => set("foods", foods)}
        />
      )}
      <Toggle label={words.wrap} value={settings.wrap} onChange={(wrap) => set("wrap", wrap)} />
      {game && <p class="hint">{text.settings.startsNewGame}</p>}
      <Toggle
        label={text.speedrun.title}
        value={preferences.value.speedrun}
        onChange={(speedrun) => prefer({ speedrun })}
      />
    </>
  );
}
