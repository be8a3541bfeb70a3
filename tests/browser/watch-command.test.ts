import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { startServer } from "../cli/command.ts";
import { botRound, SAMPLE_REPLAY, tooLongForLink } from "../support/replays.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const folder = mkdtempSync(join(tmpdir(), "ouro-watch-"));
afterAll(() => rmSync(folder, { recursive: true }));

function watch(replay: string, ...flags: string[]) {
  const path = join(folder, "replay.txt");
  writeFileSync(path, replay);
  return startServer("watch", path, ...flags);
}

describePage("ouro watch", (open) => {
  it("follows the snake that its flag names, under the same number", async () => {
    const { url } = await watch(botRound({ snakes: 3 }).replay(), "--tick", "12", "--snake", "1", "--port", "0");
    const user = await open(url.search, { url: new URL("/", url) });
    expect(await user.tick()).toBe(12);
    expect(await user.text(".scoreboard [aria-pressed=true] bdi")).toBe("Snake 1");
  });

  it("keeps a long replay through a reload, under the service worker of an earlier run", async () => {
    const earlier = await watch(SAMPLE_REPLAY, "--port", "0");
    const user = await open(earlier.url.search, {
      url: new URL("/", earlier.url),
      serviceWorkers: "allow",
      logs: /404/,
    });
    await user.press("Space");
    await user.installed();
    earlier.child.kill();
    await earlier.ended;

    const { url } = await watch(tooLongForLink(), "--tick", "400000", "--port", earlier.url.port);
    await user.reload();
    await eventually(() => user.text()).toContain("open its file again");
    await user.visit(url.search);
    await user.press("Period");
    await user.pass(400);
    await user.reload();
    expect(await user.tick()).toBe(400_001);
  });
});
