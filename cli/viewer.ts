// Serves the page on loopback, with the replays that it is handed.

import { createHash } from "node:crypto";
import type { AddressInfo } from "node:net";
import { type Position, servedPath, viewerAddress } from "../web/engine/replay/link.ts";
import { LOOPBACK, listen, urlsOf } from "./http.ts";
import { createSiteServer, SITE } from "./site.ts";

const ID_LENGTH = 24;

/** Serves a replay from now on, and returns the address that shows it. */
export type ShowReplay = (replay: string, at?: Partial<Position>) => string;

/** It serves until the process ends. Without a port it chooses one as `ouro serve` does. */
export async function serveViewer(port?: number): Promise<ShowReplay> {
  const replays = new Map<string, string>();
  const server = createSiteServer(SITE, replays);
  await listen(server, LOOPBACK, port);
  const [page] = urlsOf(server.address() as AddressInfo);
  return (replay, at = {}) => {
    // Named by its hash, an address outlives a restart, never shows another replay, and cannot be guessed by another site.
    const served = createHash("sha256").update(replay).digest("hex").slice(0, ID_LENGTH);
    replays.set(`/${servedPath(served)}`, replay);
    return viewerAddress(page, { served }, at);
  };
}
