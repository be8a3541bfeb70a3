// What no page of ours may do, in any test: break its content security policy, or ask anything of another host.
import type { BrowserContext } from "playwright-core";

/** Emptied after each test, which fails if it held anything. */
export const policyViolations: string[] = [];

export function watchPolicy(context: BrowserContext): void {
  const visited = new Set<string>();
  function check(url: string): void {
    const { protocol, host } = new URL(url);
    if (/^(http|ws)/.test(protocol) && !visited.has(host)) policyViolations.push(`a request to another host: ${url}`);
  }
  context.on("request", (request) => {
    // Without a referrer, it is the test that goes there.
    if (request.isNavigationRequest() && !request.headers().referer) visited.add(new URL(request.url()).host);
    check(request.url());
  });
  context.on("page", (page) => page.on("websocket", (socket) => check(socket.url())));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) policyViolations.push(message.text());
  });
}
