import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { replayLink } from "../../web/engine/index.ts";
import { withPlayers } from "../../web/engine/replay/players.ts";
import { botRound, forge, SAMPLE_REPLAY } from "../support/replays.ts";
import { expectError, start, startServer } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "ouro-watch-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string | Buffer) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const round = withPlayers(
  botRound({ snakes: 3 }).replay(),
  ["Ana", "Bo"].map((name, colour) => ({ name, colour })),
);
const link = replayLink(round, "https://example.org/", { tick: 9, snake: 2 });
const served = async (url: URL) => (await fetch(new URL(`replays/${url.searchParams.get("served")}`, url))).text();

it("serves the page and the replay on loopback, and nothing else of the user's", async () => {
  const path = file("mail.txt", Buffer.from(`\ufeffA secret\r\n${round}`, "utf16le"));
  const { url, output, child, ended } = await startServer("watch", path, "--tick", "5", "--snake", "1", "--port", "0");
  expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?game=replay&tick=5&snake=1&served=\w+$/);
  expect(output).toMatch(/paused at tick 5 of \d+, and follows snake 1 \(Bo\)\. The snakes are 0 to 2\./);
  expect(await served(url)).toBe(round);
  expect(await (await fetch(url)).text()).toContain("<title>");
  for (const other of ["mail.txt", path, "package.json", "replays/", "replays/mail.txt"]) {
    expect((await fetch(new URL(other, url))).status, other).toBe(404);
  }
  child.kill("SIGINT");
  expect(await ended).toEqual({ status: 0, stderr: "" });
});

it("takes a link with its place, which a flag replaces", async () => {
  const { url } = await startServer("watch", link, "--snake", "0", "--port", "0");
  expect(url.search).toMatch(/^\?game=replay&tick=9&served=/);
  expect(await served(url)).toBe(round);
});

it.each([
  ["a replay", round],
  ["a link", `${link}\n`],
])("reads %s from standard input", async (_, input) => {
  const { child } = start("watch", "-", "--port", "0");
  child.stdin.end(input);
  const [output] = await once(child.stdout, "data");
  expect(await served(new URL(String(output).match(/http:\S+/)[0]))).toBe(round);
});

it("says what is wrong before it serves", () => {
  const path = file("round.txt", round);
  expectError(["watch", path, "--snake", "3"], "--snake must be a whole number from 0 to 2, not 3");
  expectError(["watch", file("solo", SAMPLE_REPLAY), "--tick", "301"], "--tick must be a whole number from 0 to 300");
  expectError(["watch", file("forged", forge(round, "seed=1", "seed=2"))], "forged: the replay has been altered");
  expectError(["watch", join(folder, "none")], "none: there is no such file");
  expectError(["watch", link.slice(0, -20)], "the replay's link is cut short");
  expectError(["watch", link.split("&")[0]], "this link holds no replay");
  expectError(["watch", link.replace("snake=2", "snake=x")], "the link's snake must be");
});
