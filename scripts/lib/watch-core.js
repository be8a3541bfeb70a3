import { join, normalize, sep } from "node:path";
import { messageOf, root } from "./processes.js";
import { build } from "./targets.js";

/**
 * @param {string} file
 * @returns {boolean}
 */
function isCoreSource(file) {
  const path = normalize(file);
  return (
    path === join(root, "asconfig.json") || (path.startsWith(join(root, "assembly") + sep) && path.endsWith(".ts"))
  );
}

/**
 * Keeps the core built while the dev server runs. A compile error shows in the terminal and on the page.
 * @returns {import("vite").Plugin}
 */
export function watchCore() {
  return {
    name: "ouro:watch-core",
    apply: "serve",
    async configureServer({ config, watcher, ws }) {
      /** @type {import("vite").ErrorPayload | undefined} */
      let failure;

      /** @returns {Promise<void>} */
      async function compile() {
        try {
          await build(["core"]);
          // Vite reloads by itself when core.wasm changes, but a mended source may compile to the same bytes.
          if (failure) ws.send({ type: "full-reload" });
          failure = undefined;
        } catch (error) {
          failure = { type: "error", err: { message: messageOf(error), stack: "" } };
          config.logger.error(failure.err.message);
          ws.send(failure);
        }
      }

      // One compile at a time; those that find nothing changed end at once.
      let queue = compile();
      watcher.on("all", (_event, file) => {
        if (isCoreSource(file)) queue = queue.then(compile);
      });
      ws.on("connection", () => failure && ws.send(failure));
      await queue;
    },
  };
}
