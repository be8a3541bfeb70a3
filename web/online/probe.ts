import { HEALTH_PATH } from "../../online/names.ts";
import { parseJson } from "../shell/storage/envelope.ts";

const PATIENCE_MS = 4000;

/** What stands behind the page. A socket that fails does not say, so this asks over HTTP. */
export async function probe(): Promise<"server" | "files" | "nothing"> {
  try {
    const response = await fetch(HEALTH_PATH, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
    // A proxy answers so for a server that is down.
    if (response.status >= 500) return "nothing";
    return Object(parseJson(await response.text())).protocol === undefined ? "files" : "server";
  } catch {
    return "nothing";
  }
}
