import { HEALTH_PATH, ORIGIN_QUERY } from "../../engine/online/names.ts";
import { parseJson } from "../storage/format.ts";

/** Well over the time that a proxy gives a hung server, since it tries the next one only while the page waits. */
export const ANSWER_TIMEOUT_MS = 20_000;

/**
 * What stands behind the page. A socket that fails does not say, so this asks over HTTP. A `foreign` server does not
 * know the page's origin as its own.
 */
export async function probe(): Promise<"server" | "foreign" | "files" | "nothing"> {
  try {
    const url = `${HEALTH_PATH}?${new URLSearchParams({ [ORIGIN_QUERY]: location.origin })}`;
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    // A proxy answers so for a server that is down.
    if (response.status >= 500) return "nothing";
    const { protocol, welcome } = Object(parseJson(await response.text()));
    if (protocol === undefined) return "files";
    return welcome === false ? "foreign" : "server";
  } catch {
    return "nothing";
  }
}
