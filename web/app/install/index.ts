// Loaded once the game can start, and only where there are service workers.

import type { Answer, Greeting } from "./messages.ts";
import { offerUpdate } from "./offer.tsx";

/** `script` is the address of the page's first script. */
export async function keepForOffline(script: string): Promise<void> {
  const workers = navigator.serviceWorker;
  const greet = (): void => workers.controller?.postMessage({ script } satisfies Greeting);
  workers.onmessage = ({ data }: MessageEvent<Answer>) => offerUpdate(data.isOutdated);
  workers.addEventListener("controllerchange", greet);
  greet();
  const registration = await workers.register("service-worker.js");
  // An installed page may stay open for weeks, and the browser looks for updates only when a page opens.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
