// Checks of the command line that Commander lacks.

import { type Command, Option } from "commander";
import { checkWhole } from "../web/engine/checks.ts";

/** The number, if the text is decimal digits only: `Number` alone would also take "", "0x10" and "1e3". */
export function numberOrText(text: string): number | string {
  return /^\d{1,15}$/.test(text) ? Number(text) : text;
}

export function wholeOption(name: string, least: number, most: number, description: string): Option {
  const option = new Option(`${name} <n>`, `${description}: ${least} to ${most}`);
  return option.argParser((text) => checkWhole(name, numberOrText(text), least, most));
}

/** The flags that gather their values in a list. */
const REPEATABLE = ["--origin", "--proxy"];

/** `-` names standard input, and a negative number is left for its flag to refuse. */
function isFlag(word: string): boolean {
  return /^-\D/.test(word);
}

function checkFirst(option: Option, earlier: Option | undefined): void {
  if (!earlier || REPEATABLE.includes(option.long ?? "")) return;
  throw new Error(
    earlier === option ? `${option.long} is given twice` : `${earlier.long} and ${option.long} contradict each other`,
  );
}

/**
 * Commander keeps the last of a repeated flag, and takes whatever follows a flag as its value. Both lose input silently.
 * `args` are the words after the subcommand's name. Unknown flags are left to Commander.
 */
export function checkFlags({ options }: Command, args: readonly string[]): void {
  // A flag and its `--no-` form have one name.
  const given = new Map<string, Option>();
  for (const [index, word] of args.entries()) {
    if (word === "--") return;
    const option = options.find(({ long }) => long === word.split("=", 1)[0]);
    if (!option) continue;
    checkFirst(option, given.get(option.attributeName()));
    given.set(option.attributeName(), option);
    const next = args[index + 1] ?? "";
    if (option.required && word === option.long && isFlag(next)) {
      throw new Error(`${word} needs a value, but is followed by ${next}; if that is the value, write ${word}=${next}`);
    }
  }
}
