// The switches as a form: in the mixer, a match, a room and the editor.

import type { JSX } from "preact";
import type { Level } from "../../../engine/index.ts";
import { isTwist, type ModeName, rulesOf } from "../../../engine/snake/presets.ts";
import { type SnakeRules, SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import { text } from "../../language/index.ts";
import { Toggle } from "../../screens/controls.tsx";
import { excludedBy } from "./rules.ts";
import "./switches.css";

export function switchesOn(rules: SnakeRules): Switch[] {
  return SWITCHES.filter((name) => rules[name]);
}

/** In the order of a link. */
export function withSwitch(chosen: readonly Switch[], name: Switch, isOn: boolean): Switch[] {
  return SWITCHES.filter((each) => (each === name ? isOn : chosen.includes(each)));
}

interface SwitchesProps {
  readonly names: readonly Switch[];
  /** All that are on, shown here or not. */
  readonly on: readonly Switch[];
  onChange(name: Switch, isOn: boolean): void;
}

/** A toggle for each name. One that cannot go with a switch that is on is greyed out, and says which. */
export function Switches({ names, on, onChange }: SwitchesProps): JSX.Element {
  const words = text.snakeModes;
  return (
    <>
      {names.map((name) => {
        const other = excludedBy(name, on);
        return (
          <Toggle
            key={name}
            label={words.switches[name]}
            value={on.includes(name)}
            refusal={other && words.notWith(words.switches[other])}
            onChange={(isOn) => onChange(name, isOn)}
          />
        );
      })}
    </>
  );
}

/** The rule of each twist that is on. */
export function TwistRules({ on }: Pick<SwitchesProps, "on">): JSX.Element | null {
  const words = text.snakeModes;
  if (!on.some(isTwist)) return null;
  return (
    <div class="twist-rules">
      {on.filter(isTwist).map((twist) => (
        <p key={twist} class="hint">
          <b>{words.switches[twist]}</b> {words.twists[twist]}
        </p>
      ))}
    </div>
  );
}

interface MoreRulesProps {
  readonly mode: ModeName | undefined;
  readonly level: Level | undefined;
  readonly chosen: readonly Switch[];
  onChange(chosen: Switch[]): void;
}

/** For a match: the twists in force, and folded away, the switches that its mode and its board leave to choose. */
export function MoreRules({ mode, level, chosen, onChange }: MoreRulesProps): JSX.Element {
  const given = switchesOn({ ...level?.rules, ...rulesOf(mode, []) });
  const on = [...new Set([...given, ...chosen])];
  return (
    <>
      <TwistRules on={on} />
      <details class="more-rules">
        <summary>{text.snakeModes.moreRules}</summary>
        <Switches
          names={SWITCHES.filter((name) => chosen.includes(name) || !given.includes(name))}
          on={on}
          onChange={(name, isOn) => onChange(withSwitch(chosen, name, isOn))}
        />
      </details>
    </>
  );
}
