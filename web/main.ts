// Imports nothing that needs the core, so that it can say why when the core does not load.
import { text } from "./language/index.ts";

const root = document.getElementById("app") as HTMLElement;

function fail(message: string): void {
  const paragraph = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
  paragraph.textContent = message;
  root.replaceChildren(paragraph);
}

/** A failed download is a plain `TypeError`, which only its words tell from a fault. Each browser has its own. */
const FAILED_DOWNLOAD =
  /failed to fetch|network ?(error|connection)|load failed|imported module|module script|MIME type|preload|WebAssembly/i;

/** A `SyntaxError` is from a script that came damaged, or that is too new for the browser. */
function isFailedLoad(error: unknown): boolean {
  const kinds = [SyntaxError, WebAssembly.CompileError, WebAssembly.LinkError];
  return kinds.some((kind) => error instanceof kind) || FAILED_DOWNLOAD.test(String(error));
}

async function start(): Promise<void> {
  let isLoaded = false;
  try {
    const { startApp } = await import("./app.ts");
    isLoaded = true;
    startApp(root);
  } catch (error) {
    console.error(error);
    fail(!isLoaded && isFailedLoad(error) ? text.failure.coreNotLoaded : text.failure.notStarted(String(error)));
  }
}

if (typeof WebAssembly === "undefined") fail(text.failure.noWebAssembly);
else void start();
