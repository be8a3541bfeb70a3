import { spawnSync } from "node:child_process";

const COMPILERS = ["cc", "gcc", "clang"];
/** Not every compiler takes `-march=native` on every processor. */
const FLAG_SETS = [["-O3", "-march=native"], ["-O3"]];
const LONGEST_COMPILE_MS = 60_000;

/** Compiles C into `program`, and returns the compiler's name and flags. Throws the reason if it cannot. */
export function compile(source: string, program: string): string {
  const setting = process.env.CC?.trim();
  let reason = setting
    ? `CC names ${JSON.stringify(setting)}, which could not be run`
    : `no C compiler was found (${COMPILERS.join(", ")}, or the one that CC names)`;
  for (const compiler of setting ? [setting] : COMPILERS) {
    // As with make, CC may carry arguments.
    const [command, ...given] = compiler.split(/\s+/);
    for (const flags of FLAG_SETS) {
      const options = { encoding: "utf8", timeout: LONGEST_COMPILE_MS } as const;
      const args = [...given, ...flags, "-x", "c", "-", "-o", program];
      const { status } = spawnSync(command, args, { ...options, input: source });
      if (status === null) break;
      if (status !== 0) {
        reason = `${compiler} could not compile it`;
        continue;
      }
      const [version] = spawnSync(command, [...given, "--version"], options).stdout.split("\n");
      return [version.trim() || compiler, ...flags].join(" ");
    }
  }
  throw new Error(reason);
}
