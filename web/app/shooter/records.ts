// Reads the shooter's record keys: their names, and the rules that they stand for.

import type { ShooterOptions } from "../../engine/index.ts";
import type { RecordKeys, RecordName } from "../definition.ts";
import { text, wordFor } from "../language/index.ts";
import { recordKeyOf } from "./record-keys.ts";

function name(key: string): RecordName {
  const [, mode = "", ...rest] = key.split("/");
  const { title, modes, difficulties, fields } = text.shooter;
  const details = rest.map((part) =>
    part.startsWith("from")
      ? text.records.fromStage(part.slice("from".length))
      : wordFor({ ...difficulties, ...fields }, part),
  );
  return { group: title, title: wordFor(modes, mode), details };
}

export const records: RecordKeys<ShooterOptions> = {
  groups: () => [text.shooter.title],
  name,
  nameUnfinished({ recordKey }) {
    if (!recordKey?.startsWith("shooter/")) return undefined;
    const { group, title, details } = name(recordKey);
    return { title: group, details: [title, ...details] };
  },
  optionsFor: (key, played) => (recordKeyOf(played) === key ? [{ ...played, practice: false }] : []),
};
