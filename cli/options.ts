import { Option } from "commander";
import { checkWhole } from "../web/engine/checks.ts";

/** An option that takes decimal digits only: `Number` alone would also take "", "0x10" and "1e3". */
export function wholeOption(name: string, least: number, most: number, description: string): Option {
  return new Option(`${name} <n>`, `${description}: ${least} to ${most}`).argParser((text) =>
    checkWhole(name, /^\d{1,15}$/.test(text) ? Number(text) : text, least, most),
  );
}
