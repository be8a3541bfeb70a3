import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { LOOPBACK, listen, urlsOf } from "../../../cli/http.ts";
import { createSiteServer } from "../../../cli/site.ts";
import type { MatchLog } from "../../../cli/viewer.ts";
import { SITE } from "./browser.ts";

/** Serves the built site with a match, as `ouro match --watch` does, until `end` or the test's end. */
export async function serveLog(log: MatchLog): Promise<{ url: string; end(): void }> {
  const server = createSiteServer(SITE, log.textAt);
  await listen(server, LOOPBACK, 0);
  const end = (): void => server.close().closeAllConnections();
  onTestFinished(end);
  return { url: urlsOf(server.address() as AddressInfo)[0], end };
}
