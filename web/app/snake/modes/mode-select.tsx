import type { JSX } from "preact";
import { text } from "../../language/index.ts";
import type { Link } from "../../link.ts";
import { Options, Select } from "../../screens/controls.tsx";
import { variantOf } from "./rules.ts";

const MIX = "mix";

/** Chooses the named mode of a link. A mix that the link came with stays on offer until another is chosen. */
export function ModeSelect({ link, reopen }: { readonly link: Link; reopen(link: Link): void }): JSX.Element {
  const words = text.snakeModes;
  const chosen = variantOf(link).link;
  const { mode: _mode, with: _switches, ...rest } = link;
  return (
    <Select
      label={words.mode}
      value={chosen.with ? MIX : (chosen.mode ?? "")}
      onChange={(mode) => reopen(mode ? { ...rest, mode } : rest)}
    >
      <Options names={{ "": words.plain, ...words.names, ...(chosen.with && { [MIX]: words.mix }) }} />
    </Select>
  );
}
