import { fileURLToPath } from "node:url";
import { build } from "vite";
import wasm from "vite-plugin-wasm";
import { expect, it } from "vitest";
import { CORE_MEMORY } from "../../vite.config.ts";
import { describePage } from "./support/page.ts";

const HTML = `<!doctype html><link rel="icon" href="data:,">
<style>div, canvas { display: inline-block; width: 300px; height: 400px }</style>
<main><div id="snake" tabindex="0"></div><div id="shooter" tabindex="0"></div></main>`;

async function bundle() {
  const entry = fileURLToPath(new URL("support/two-players.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [wasm()],
    resolve: { alias: [CORE_MEMORY] },
    build: { write: false, minify: false, target: "es2022", lib: { entry, formats: ["es"], fileName: "players" } },
  });
  return new Map(output.map(({ fileName, code }) => [`/${fileName}`, code]));
}

/** Counts the frames that are asked for and have not come, and the observers that watch something. */
function countPending() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  const pending = new Set();
  window.pending = pending;
  window.requestAnimationFrame = (callback) => {
    const id = request((now) => pending.delete(id) && callback(now));
    pending.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => pending.delete(id) && cancel(id);
  window.ResizeObserver = class extends ResizeObserver {
    observe(element) {
      pending.add(this);
      super.observe(element);
    }
    disconnect() {
      pending.delete(this);
      super.disconnect();
    }
  };
}

/** All that a player could leave behind. The browser itself lists the listeners. */
async function traces({ page, devtools }) {
  const listeners = [];
  for (const expression of [
    "window",
    "document",
    "document.getElementById('snake')",
    "document.getElementById('shooter')",
  ]) {
    const { result } = await devtools.send("Runtime.evaluate", { expression });
    const found = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    listeners.push(...found.listeners.map(({ type }) => `${type} on ${expression}`));
  }
  const read = () => ({ pending: pending.size, html: document.body.innerHTML, bytes: players.bytesInUse() });
  return { listeners, ...(await page.evaluate(read)) };
}

function stateOf({ snake, shooter }) {
  const isPainted = ({ canvas }) => canvas.getContext("2d").getImageData(150, 200, 1, 1).data[3] > 0;
  return {
    phases: [snake.phase, shooter.phase],
    painted: [snake, shooter].map(isPainted),
    ticks: [snake.game.tick, shooter.game.tick],
    direction: snake.game.snakes[0].direction,
    x: shooter.game.player.x,
  };
}

describePage("two players on one page", (open) => {
  it("each take their own keys, and leave nothing behind, twice over", async () => {
    const files = await bundle();
    function intercept({ url }, response) {
      if (url === "/") response.setHeader("Content-Type", "text/html").end(HTML);
      else response.setHeader("Content-Type", "text/javascript").end(files.get(url));
    }
    const user = await open("", { site: { intercept } });
    const { page } = user;
    await page.evaluate(countPending);
    // As text, since Vitest would rewrite an import().
    await page.evaluate('import("./players.js").then((module) => void (window.players = module))');
    // Playwright adds listeners of its own with its first action.
    await page.focus("#snake");
    const before = await traces(user);

    for (let round = 0; round < 2; round++) {
      const both = await page.evaluateHandle(() => players.mountBoth());
      await user.frames(2);
      const start = await both.evaluate(stateOf);
      expect(start).toMatchObject({ phases: ["ready", "ready"], painted: [true, true], ticks: [0, 0] });
      const mounted = await traces(user);
      expect(mounted.listeners.length).toBeGreaterThan(before.listeners.length);
      expect(mounted.pending).toBe(4);
      expect(mounted.bytes).toBeGreaterThan(before.bytes);

      await page.focus("#snake");
      await user.press("ArrowUp");
      await user.frames(1);
      expect(await both.evaluate(stateOf)).toMatchObject({
        phases: ["playing", "ready"],
        ticks: [1, 0],
        direction: "up",
      });

      await page.focus("#shooter");
      await page.keyboard.down("ArrowLeft");
      await user.frames(20);
      await page.keyboard.up("ArrowLeft");
      const played = await both.evaluate(stateOf);
      expect(played).toMatchObject({ phases: ["playing", "playing"], direction: "up" });
      expect(played.ticks[0]).toBeGreaterThan(1);
      expect(played.x).toBeLessThan(start.x);

      await both.evaluate(({ snake }) => snake.pause());
      await user.frames(20);
      const { phases, ticks } = await both.evaluate(stateOf);
      expect([phases, ticks[0]]).toEqual([["paused", "playing"], played.ticks[0]]);
      expect(ticks[1]).toBeGreaterThan(played.ticks[1]);

      await both.evaluate(({ destroy }) => destroy());
      expect(await traces(user)).toEqual(before);
    }
  });
});
