import { messageOf } from "./processes.js";

/**
 * Online rooms on the dev server. They keep the server's code and the core as they were when it started.
 * @returns {import("vite").Plugin}
 */
export function devRooms() {
  return {
    name: "ouro:rooms",
    apply: "serve",
    configureServer(vite) {
      const { httpServer, config } = vite;
      // By then the core is built. Vite loads the module, since Node can import neither TypeScript nor the core.
      httpServer?.once("listening", async () => {
        try {
          const { attachRooms } = await vite.ssrLoadModule("/cli/server/attach.ts");
          attachRooms(httpServer, { isGuest: true });
        } catch (error) {
          config.logger.error(`There are no online rooms until a restart: ${messageOf(error)}`);
        }
      });
    },
  };
}
