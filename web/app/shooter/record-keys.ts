// The shooter's record keys: `shooter/original`, `shooter/endless/hard` or `shooter/campaign/easy/from3`.

import type { ShooterOptions } from "../../engine/index.ts";

export function recordKeyOf({ mode, difficulty, stage = 1 }: ShooterOptions): string {
  if (mode === "original") return "shooter/original";
  return `shooter/${mode}/${difficulty}${stage > 1 ? `/from${stage}` : ""}`;
}
