// Imports nothing that needs the core, so that it can say why when the core does not load.

import { text } from "./language/index.ts";
import { isFailedLoad } from "./shell/failures.ts";
import { startLanguage } from "./shell/language.ts";

/** The one message that cannot come from a catalogue. */
const NO_CATALOGUE = "Ouro could not be loaded. Check the connection and reload.";
/** The screen that the link names gets the connection first. */
const INSTALL_DELAY_MS = 1000;

const root = document.getElementById("app") as HTMLElement;

function fail(message: string): void {
  const paragraph = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
  paragraph.textContent = message;
  root.replaceChildren(paragraph);
}

async function install(): Promise<void> {
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  const { keepForOffline } = await import("./install/index.ts");
  await keepForOffline(import.meta.url);
}

async function start(): Promise<void> {
  if (typeof WebAssembly === "undefined") return fail(text.failure.noWebAssembly);
  let isLoaded = false;
  try {
    const { startApp } = await import("./app.ts");
    isLoaded = true;
    startApp(root);
    // Offline play is an extra: plain HTTP has no service workers, and a browser may refuse them.
    setTimeout(() => install().catch(() => {}), INSTALL_DELAY_MS);
  } catch (error) {
    console.error(error);
    fail(!isLoaded && isFailedLoad(error) ? text.failure.coreNotLoaded : text.failure.notStarted(String(error)));
  }
}

startLanguage().then(start, () => fail(NO_CATALOGUE));
