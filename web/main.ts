// Imports nothing that needs the core, so that it can say why when the core does not load.
import { text } from "./language/index.ts";
import { isFailedLoad } from "./shell/failures.ts";

const root = document.getElementById("app") as HTMLElement;

function fail(message: string): void {
  const paragraph = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
  paragraph.textContent = message;
  root.replaceChildren(paragraph);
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
