// Replays that `ouro watch` serves beside the page, since they may be too long for a link.

import { OuroError } from "../../engine/index.ts";
import { servedPath } from "../../engine/replay/link.ts";
import { text } from "../language/index.ts";

/** Kept, so that practice, a race and Back need neither the server nor another check. */
let latest: { readonly id: string; readonly replay: string } | undefined;

async function fetchReplay(id: string, signal: AbortSignal): Promise<string> {
  const replay = await fetch(servedPath(id), { signal })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (replay === undefined) throw new OuroError(text.replays.notHeld);
  latest = { id, replay };
  return replay;
}

export function servedReplay(id: string, signal: AbortSignal): string | Promise<string> {
  return latest?.id === id ? latest.replay : fetchReplay(id, signal);
}
