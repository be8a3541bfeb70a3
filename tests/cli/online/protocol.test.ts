// Holds docs/protocol.md to the server: its client plays a match, and its tables name every message and field.
import { execFile } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { Move } from "../../../web/engine/index.ts";
import { FATAL_REFUSALS, FROM_CLIENT, FROM_SERVER, MILD_REFUSALS } from "../../../web/engine/online/protocol.ts";
import { ROOT, userProject } from "../../support/project.ts";
import { startRooms } from "../../support/rooms.ts";
import { levelOf, QUICK, setRules } from "./settings.ts";

const page = readFileSync(join(ROOT, "docs/protocol.md"), "utf8");
const { folder } = userProject("ws");

function rowsUnder(heading: string) {
  const [section] = page.split(`\n## ${heading}\n`)[1].split("\n#");
  const rows = section.split("\n").filter((line) => line.startsWith("| `"));
  return rows.map((row) =>
    row
      .replaceAll("`", "")
      .split("|")
      .slice(1)
      .map((cell) => cell.trim()),
  );
}

it.each([
  ["the open field", { mode: "feast" as const, switches: ["specials" as const] }],
  ["a level", { level: levelOf(["............", "..>....A....", "............", "...A....#...", "............"]) }],
])("the page's client plays a match on %s, with every hash right", async (_, rules) => {
  const [, client] = /^```js\n(.*?)^```$/ms.exec(page);
  expect([...client.matchAll(/from "(.+)"/g)].map(([, name]) => name)).toEqual(["ouro-arcade", "ws"]);
  writeFileSync(join(folder, "bot.js"), client);
  const server = await startRooms({ ...QUICK, speed: 70, messagesASecond: 10_000 });
  const host = await server.join({ watch: true });
  await setRules(host, { ...rules, bots: 2, strength: "easy", target: 2 });

  const running = promisify(execFile)(process.execPath, ["bot.js", `ws://${server.url.host}/rooms/den`], {
    cwd: folder,
  });
  onTestFinished(() => void running.child.kill());
  const { stdout } = await running;
  const { results } = await host.room(({ decided }) => decided);
  const ticks = host.all("tick");
  const wins = results.filter(({ winner }) => winner?.name === "Robin").length;
  const hashes = ticks.filter(({ hash }) => hash).length;
  expect(stdout).toContain(`in round ${results.at(-1).number}. My wins: ${wins}. Hashes checked: ${hashes}.`);
  expect(ticks.some(({ moves }) => +moves[0] !== Move.none)).toBe(true);
});

it("a client that follows the prose hosts a match, comes back with its token and checks the replay", async () => {
  copyFileSync(join(import.meta.dirname, "client.js"), join(folder, "client.js"));
  const server = await startRooms({ ...QUICK, speed: 70 });
  const running = promisify(execFile)(process.execPath, ["client.js", `ws://${server.url.host}/rooms/den`], {
    cwd: folder,
  });
  onTestFinished(() => void running.child.kill());
  const { ids, hashes, refusals, result } = JSON.parse((await running).stdout);
  expect({ ids, refusals }).toEqual({ ids: [1, 1], refusals: [] });
  expect(result.number).toBeGreaterThanOrEqual(2);
  expect(hashes).toBeGreaterThanOrEqual(result.number - 1);
});

it.each([
  ["From the client", FROM_CLIENT],
  ["From the server", FROM_SERVER],
])("the table %s has every message and field", (heading, messages) => {
  const documented = rowsUnder(heading).map(([type, fields]) => [type, fields.split(", ").filter(Boolean).sort()]);
  const spoken = Object.entries(messages).map(([type, fields]) => [
    type,
    Object.entries(fields)
      .map(([name, schema]) => (schema.type === "optional" ? `${name}?` : name))
      .sort(),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(spoken));
});

it("the table of refusals has each one", () => {
  const closing = (answer) => rowsUnder("Refusals").flatMap(([why, , closes]) => (closes === answer ? why : []));
  expect([closing("Yes").sort(), closing("No").sort()]).toEqual([FATAL_REFUSALS.toSorted(), MILD_REFUSALS.toSorted()]);
});
