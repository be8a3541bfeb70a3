// The shooter's record keys: `shooter/original`, `shooter/endless/hard`, `shooter/endless/hard/upright` or
// `shooter/campaign/easy/from3`.

import type { ShooterOptions } from "../../engine/index.ts";

export function recordKeyOf({ mode, difficulty, field, stage = 1 }: ShooterOptions): string {
  if (mode === "original") return "shooter/original";
  return `shooter/${mode}/${difficulty}${field === "upright" ? "/upright" : ""}${stage > 1 ? `/from${stage}` : ""}`;
}
