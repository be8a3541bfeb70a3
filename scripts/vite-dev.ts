// The dev server's plugins.
import { execFile } from "node:child_process";
import { relative } from "node:path";
import { promisify } from "node:util";
import { type ErrorPayload, normalizePath, type Plugin } from "vite";

const CORE_SOURCE = /^(asconfig\.json|assembly\/.*\.ts)$/;

/** Keeps the core built. A compile error shows in the terminal and on the page, and does not stop the server. */
export function watchCore(): Plugin {
  return {
    name: "ouro:watch-core",
    apply: "serve",
    async configureServer({ config, watcher, ws }) {
      let failure: ErrorPayload | undefined;

      async function compile(): Promise<void> {
        try {
          await promisify(execFile)(process.execPath, ["scripts/build.js", "core"]);
          // Vite reloads by itself when core.wasm changes, but a mended source may compile to the same bytes.
          if (failure) ws.send({ type: "full-reload" });
          failure = undefined;
        } catch (error) {
          failure = { type: "error", err: { message: (error as Error).message, stack: "" } };
          config.logger.error(failure.err.message);
          ws.send(failure);
        }
      }

      // One compile at a time; those that find nothing changed end at once.
      let queue = compile();
      watcher.on("all", (_event, file) => {
        if (CORE_SOURCE.test(normalizePath(relative(config.root, file)))) queue = queue.then(compile);
      });
      ws.on("connection", () => failure && ws.send(failure));
      await queue;
    },
  };
}

/** Online rooms. They keep the server's code and the core as they were when the dev server started. */
export function devRooms(): Plugin {
  return {
    name: "ouro:rooms",
    apply: "serve",
    configureServer(vite) {
      const { httpServer, config } = vite;
      // By then the core is built. Vite loads the module, since Node can import neither TypeScript nor the core.
      httpServer?.once("listening", async () => {
        try {
          const { attachRooms } = await vite.ssrLoadModule("/cli/online/server.ts");
          attachRooms(httpServer, { isGuest: true });
        } catch (error) {
          config.logger.error(`There are no online rooms until a restart: ${(error as Error).message}`);
        }
      });
    },
  };
}
