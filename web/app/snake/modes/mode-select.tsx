import type { JSX } from "preact";
import { isTwist, type ModeName, TWISTS, type Twist } from "../../../engine/snake/presets.ts";
import type { Switch } from "../../../engine/snake/rules.ts";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import { Options, Select } from "../../screens/controls.tsx";
import { loneTwist, variantOf } from "./rules.ts";

const MIX = "mix";

interface VariantProps {
  readonly mode?: ModeName;
  readonly switches: readonly Switch[];
  onChange(mode: ModeName | undefined, switches: Twist[]): void;
}

/** Chooses a named mode, or a twist by itself. A mix stays on offer until another is chosen. */
export function VariantSelect({ mode, switches, onChange }: VariantProps): JSX.Element {
  const words = text.snakeModes;
  const value = loneTwist(mode, switches) ?? (switches.length > 0 ? MIX : (mode ?? ""));
  const choose = (name: string): void =>
    isTwist(name) ? onChange(undefined, [name]) : onChange((name as ModeName) || undefined, []);
  return (
    <Select label={words.mode} value={value} onChange={choose}>
      <Options names={{ "": words.plain, ...(value === MIX && { [MIX]: words.mixed }) }} />
      <optgroup label={words.groups.variations}>
        <Options names={words.names} />
      </optgroup>
      <optgroup label={words.groups.twists}>
        <Options names={Object.fromEntries(TWISTS.map((twist) => [twist, words.switches[twist]]))} />
      </optgroup>
    </Select>
  );
}

/** The same, for the rules of a link. */
export function ModeSelect({ link, reopen }: { readonly link: Link; reopen(link: Link): void }): JSX.Element {
  const { mode: _mode, with: _switches, ...rest } = link;
  return (
    <VariantSelect
      {...variantOf(link)}
      onChange={(mode, [twist]) => reopen({ ...rest, ...(mode && { mode }), ...(twist && { with: twist }) })}
    />
  );
}
