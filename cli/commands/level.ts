import type { Command } from "commander";
import { formatLevel } from "../../web/engine/index.ts";
import { printableJson } from "../../web/engine/level/format.ts";
import { print } from "../output.ts";
import { readLevelFile } from "../snake/flags.ts";

const NOTES = `
It reads Ouro's own format, plain maps of # and spaces, and the levels of nSnake
and GNOME Nibbles. Warnings go to standard error.

Examples:
  ouro level cave.nsnake > cave.txt
  ouro level - --json < cave.txt`;

export function addLevel(program: Command): void {
  program
    .command("level")
    .description("read a Snake level, and print it in Ouro's format")
    .argument("<file>", "the level, or - for standard input")
    .option("--json", "print the level as one line of JSON")
    .addHelpText("after", NOTES)
    .action(async (file: string, { json }: { json?: boolean }): Promise<void> => {
      const level = await readLevelFile(file);
      print(json ? printableJson(level) : formatLevel(level).trimEnd());
    });
}
