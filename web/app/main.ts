// Imports nothing that needs the core, so that it can say why when the core does not load.

import { isFailedLoad } from "./failures.ts";
import { startLanguage } from "./language/choice.ts";
import { text } from "./language/index.ts";
import { loadCore } from "./load-core.ts";

/** The only words that cannot come from a catalogue. */
const NO_CATALOGUE = {
  message: "Ouro could not be loaded. Check the connection and reload.",
  name: "Ouro",
  reload: "Reload",
};
/** The screen that the link names gets the connection first. */
const INSTALL_DELAY_MS = 1000;
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 600_000;

const root = document.getElementById("app") as HTMLElement;

function element(tag: string, properties: Partial<HTMLElement>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

function fail(message: string, { name, reload } = { name: text.name, reload: text.failure.reload }): void {
  const main = element("main", { className: "failure" });
  main.append(
    element("h1", { textContent: name }),
    element("p", { textContent: message, role: "alert" }),
    element("button", { textContent: reload, className: "button primary", onclick: () => location.reload() }),
  );
  root.replaceChildren(main);
}

/** Offline play is an extra: plain HTTP has no service workers, and a browser or a sandboxed frame may refuse them. */
async function install(retryMs = FIRST_RETRY_MS): Promise<void> {
  try {
    if (!import.meta.env.PROD || !navigator.serviceWorker) return;
    const { keepForOffline } = await import("./install/index.tsx");
    await keepForOffline(import.meta.url);
  } catch (error) {
    // A refusal is a `DOMException`, and is final. A failed download is not.
    if (!(error instanceof DOMException)) setTimeout(() => install(Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
  }
}

async function start(): Promise<void> {
  if (typeof WebAssembly === "undefined") return fail(text.failure.noWebAssembly);
  let isLoaded = false;
  try {
    await loadCore();
    const { startApp, wearChosenLooks } = await import("./app.ts");
    isLoaded = true;
    await wearChosenLooks();
    startApp(root);
    setTimeout(install, INSTALL_DELAY_MS);
  } catch (error) {
    console.error(error);
    fail(!isLoaded && isFailedLoad(error) ? text.failure.coreNotLoaded : text.failure.notStarted(String(error)));
  }
}

// The page has words of its own for when this script cannot run.
root.replaceChildren();
startLanguage().then(start, () => fail(NO_CATALOGUE.message, NO_CATALOGUE));
