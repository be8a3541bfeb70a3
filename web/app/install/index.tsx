// Registers the service worker, and offers the updates that it finds. Loaded once the game can start.

import { type JSX, render } from "preact";
import { text } from "../language/index.ts";
import { Button } from "../screens/controls.tsx";
import "./offer.css";
import type { VersionQuery, VersionReply } from "./messages.ts";

let root: HTMLElement | undefined;

function Offer(): JSX.Element {
  return (
    <div class="notice calm update" role="status">
      <p>{text.site.updateReady}</p>
      <Button kind="primary" label={text.site.update} onPress={() => location.reload()} />
      <Button kind="tool" icon="close" label={text.menu.dismiss} onPress={() => offerUpdate(false)} />
    </div>
  );
}

/** The offer shows on the home screen only, and nothing happens until it is taken. */
function offerUpdate(isOffered: boolean): void {
  root ??= document.body.appendChild(document.createElement("div"));
  render(isOffered ? <Offer /> : null, root);
}

/** `script` is the address of the page's first script. It may be called again if it fails. */
export async function keepForOffline(script: string): Promise<void> {
  const workers = navigator.serviceWorker;
  const askVersion = (): void => workers.controller?.postMessage({ script } satisfies VersionQuery);
  workers.onmessage = ({ data }: MessageEvent<VersionReply>) => offerUpdate(data.isOutdated);
  workers.oncontrollerchange = askVersion;
  askVersion();
  const registration = await workers.register("service-worker.js");
  // An installed page may stay open for weeks, and the browser looks for updates only when a page opens.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
