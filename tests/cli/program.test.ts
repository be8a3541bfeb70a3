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
