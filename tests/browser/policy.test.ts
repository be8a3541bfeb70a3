import { expect, it } from "vitest";
import { serveSite } from "./support/browser.ts";
import { describePage } from "./support/page.ts";
import { policyViolations } from "./support/policy.ts";
import { eventually } from "./support/user.ts";

const logs = /Content Security Policy/;

describePage("the content security policy", (open) => {
  it("stands before all that the page loads, and allows nothing unsafe but WebAssembly", async () => {
    const { page } = await open();
    const policy = await page.locator("meta[charset] + meta[http-equiv]").getAttribute("content");
    expect(policy).toMatch(/^default-src 'none';/);
    const sources = policy.split("; ").flatMap((directive) => directive.split(" ").slice(1));
    expect(new Set(sources)).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
  });

  it("stops an inline script, which fails any other test", async () => {
    const { page } = await open("", { logs });
    const ran = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
      return window.ran;
    });
    expect(ran).toBeUndefined();
    await eventually(() => policyViolations.splice(0).join()).toContain("script-src");
  });

  it("stops a request to another host, which fails any other test even without the policy", async (test) => {
    let asked = 0;
    const other = await serveSite({ intercept: () => void asked++ });
    test.onTestFinished(() => other.close());
    const ask = (url) =>
      fetch(url, { mode: "no-cors" })
        .catch(() => {})
        .then(() => {});
    await (await open("", { logs })).page.evaluate(ask, other.url);
    await eventually(() => policyViolations.join()).toContain("connect-src");
    expect(asked).toBe(0);
    await (await open("", { bypassCSP: true })).page.evaluate(ask, other.url);
    await eventually(() => policyViolations.join()).toContain(`a request to another host: ${other.url}`);
    policyViolations.length = 0;
  });
});
