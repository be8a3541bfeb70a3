// A stock Firefox, which Playwright cannot drive. Puppeteer speaks WebDriver BiDi to it.
import { type Browser, launch } from "puppeteer-core";
import { describeUnless, findProgram } from "./browser.ts";

const NO_FIREFOX = "no Firefox is on PATH, and OURO_FIREFOX does not name one";

function findFirefox(): string | undefined {
  return findProgram("OURO_FIREFOX", ["firefox-esr", "firefox"]);
}

export function describeInFirefox(name: string, body: () => void): void {
  describeUnless(findFirefox() ? undefined : NO_FIREFOX, name, body);
}

/** Headless and in English. Puppeteer's own profile turns off updates and telemetry. The caller closes it. */
export function launchFirefox(): Promise<Browser> {
  const extraPrefsFirefox = { "intl.accept_languages": "en" };
  return launch({ browser: "firefox", executablePath: findFirefox(), extraPrefsFirefox, timeout: 60_000 });
}
