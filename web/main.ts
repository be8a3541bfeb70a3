// Imports nothing that needs the core, so that it can say why when the core does not load.
import { text } from "./language/index.ts";

const root = document.getElementById("app") as HTMLElement;

function fail(message: string): void {
  const paragraph = Object.assign(document.createElement("p"), { className: "failure", role: "alert" });
  paragraph.textContent = message;
  root.replaceChildren(paragraph);
}

if (typeof WebAssembly === "undefined") {
  fail(text.failure.noWebAssembly);
} else {
  import("./app.ts")
    .then(({ startApp }) => startApp(root))
    .catch((error: unknown) => {
      console.error(error);
      fail(text.failure.coreNotLoaded);
    });
}
