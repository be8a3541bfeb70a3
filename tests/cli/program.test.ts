import { describe, expect, it } from "vitest";
import manifest from "../../package.json";
import lockfile from "../../package-lock.json";
import { expectError, ouro, start } from "./command.ts";

describe("ouro", () => {
  it("prints its version", () => {
    expect(ouro("--version")).toMatchObject({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
  });

  it.each([
    ["--help", /serve[\s\S]*run/],
    ["help", /serve[\s\S]*run/],
    ["serve --help", /--port[\s\S]*--host/],
    ["run -h", /--moves[\s\S]*--ticks/],
    ["help run", /--moves[\s\S]*--ticks/],
  ])("explains itself for %s", (line, text) => {
    expect(ouro(...line.split(" "))).toMatchObject({ status: 0, stdout: expect.stringMatching(text), stderr: "" });
  });

  it.each([
    ["serv", "unknown command 'serv' (Did you mean serve?)"],
    ["help nothing", "unknown command 'nothing'"],
    ["--prot 0", "unknown option '--prot'"],
    ["run extra", "too many arguments"],
    ["run --seed", "argument missing"],
  ])("refuses %s in one line", (line, message) => expectError(line.split(" "), message));

  it.each([
    ["run --moves r3 --moves u2", "--moves is given twice"],
    ["run --seed=1 --json --seed 1", "--seed is given twice"],
    ["run --specials --specials gold", "--specials is given twice"],
    ["run --game shooter --game snake", "--game is given twice"],
    ["--port 0 --port 1", "--port is given twice"],
    ["verify - --json --json", "--json is given twice"],
    ["level - --json --json", "--json is given twice"],
    ["bench --scenarios rows --scenarios columns", "--scenarios is given twice"],
    ["load --rooms 1 --rooms 2", "--rooms is given twice"],
    ["run --wrap --no-wrap", "--wrap and --no-wrap contradict each other"],
    ["run --no-sprint --sprint 5", "--no-sprint and --sprint contradict each other"],
    ["run --preset box --wrap", "--wrap does nothing inside a ring of walls"],
    ["run --border --wrap --autopilot --games 2", "--wrap does nothing inside a ring of walls"],
  ])("drops no flag of %s", (line, message) => expectError(line.split(" "), message));

  it.each(["run --level --json", "run --mode -V", "run --moves --", "serve --host --port", "bench --sizes --help"])(
    "takes no flag for a value in %s",
    (line) => {
      const [, flag, next] = line.split(" ");
      expectError(line.split(" "), `${flag} needs a value, but is followed by ${next}`);
    },
  );

  it("takes what follows -- for files", () => expectError(["verify", "--json", "--", "--json"], "no such file"));

  it("keeps an error to one short line of plain text, whatever was typed", () => {
    expectError([`a\nb\u001b[31m${"c".repeat(5000)}`], "unknown command 'a b");
  });

  it.each(["run", "--help"])("says nothing when the reader of %s has gone", async (arg) => {
    const { child, ended } = start(arg);
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });
});

it("installs from any registry, since the lockfile names none", () => {
  expect(JSON.stringify(lockfile)).not.toContain('"resolved"');
});
