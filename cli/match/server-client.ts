// Requests to one Battlesnake server, each bounded in time and size.

import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { describe, messageOf, mustBe, OuroError } from "../../web/engine/error.ts";
import type { Fault } from "./player.ts";

export const ANSWER_LIMITS = { bytes: 65_536, redirects: 10, shoutLength: 256 };

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing listens there",
  ECONNRESET: "it closed the connection",
  ENOTFOUND: "the host is not known",
  EPROTO: "it does not speak HTTPS",
};

/** As an `OuroError`, it escapes whatever a server wrote that could control a terminal. */
export class ServerError extends OuroError {
  readonly kind: Fault["kind"];

  constructor(kind: Fault["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

export interface Reply {
  /** Names the request in a message, as in "POST /move". */
  readonly to: string;
  readonly status: number;
  readonly text: string;
}

/** The next place to ask. Only 307 and 308 keep a body, and the game goes to no server but the one that was named. */
function redirectOf({ statusCode = 0, headers }: http.IncomingMessage, from: URL, hasBody: boolean): URL | undefined {
  const followed = hasBody ? [307, 308] : [301, 302, 303, 307, 308];
  if (!followed.includes(statusCode) || !headers.location || !URL.canParse(headers.location, from.href)) return;
  const url = new URL(headers.location, from);
  if (url.origin === from.origin) return url;
  throw new ServerError("answer", `redirected to another server, ${describe(url.origin)}, which is not followed`);
}

async function readText(response: http.IncomingMessage, to: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of response) {
    bytes += chunk.length;
    if (bytes > ANSWER_LIMITS.bytes) {
      throw new ServerError("answer", `answered ${to} with more than ${ANSWER_LIMITS.bytes} bytes`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export class ServerClient {
  readonly #base: URL;
  readonly #transport: typeof http | typeof https;
  /** Not the global agent, which can take a proxy from the environment. */
  readonly #agent: http.Agent;
  #isClosed = false;

  constructor(url: string) {
    if (!URL.canParse(url)) throw mustBe("a server", "an address such as http://127.0.0.1:8000", url);
    this.#base = new URL(url);
    this.#transport = this.#base.protocol === "https:" ? https : http;
    this.#agent = new this.#transport.Agent({ keepAlive: true });
  }

  get(ms: number): Promise<Reply> {
    return this.#ask(this.#base, undefined, ms);
  }

  post(path: string, body: object, ms: number): Promise<Reply> {
    const url = new URL(this.#base);
    url.pathname = url.pathname.replace(/\/*$/, `/${path}`);
    return this.#ask(url, JSON.stringify(body), ms);
  }

  close(): void {
    this.#isClosed = true;
    this.#agent.destroy();
  }

  /** The time covers everything from connecting to the last byte. It throws only a `ServerError`. */
  async #ask(first: URL, body: string | undefined, ms: number): Promise<Reply> {
    const to = `${body ? "POST" : "GET"} ${first.pathname}`;
    const limit = new AbortController();
    // Node runs timers before it reads sockets, so a busy thread would blame a server whose answer is waiting.
    const timer = setTimeout(() => setImmediate(() => limit.abort()), ms).unref();
    try {
      let url = first;
      for (let redirects = 0; redirects <= ANSWER_LIMITS.redirects; redirects++) {
        const response = await this.#send(url, body, limit.signal);
        const text = await readText(response, to);
        const next = redirectOf(response, url, body !== undefined);
        if (!next) return { to, status: response.statusCode ?? 0, text };
        url = next;
      }
      throw new ServerError("answer", `redirected ${to} more than ${ANSWER_LIMITS.redirects} times`);
    } catch (error) {
      if (error instanceof ServerError) throw error;
      if (limit.signal.aborted) throw new ServerError("timeout", `took more than ${ms} ms to answer ${to}`);
      const { code = "" } = error as NodeJS.ErrnoException;
      throw new ServerError("error", `did not answer ${to}: ${NETWORK_CAUSES[code] ?? (messageOf(error) || code)}`);
    } finally {
      clearTimeout(timer);
    }
  }

  async #send(url: URL, body: string | undefined, signal: AbortSignal): Promise<http.IncomingMessage> {
    if (this.#isClosed) throw new ServerError("skipped", "was not asked, because the match had ended");
    const post = body ? { method: "POST", headers: { "Content-Type": "application/json" } } : {};
    const request = this.#transport.request(url, { ...post, agent: this.#agent, signal });
    // Once the response has begun, its stream reports the same errors.
    request.on("error", () => {});
    try {
      const [response] = await once(request.end(body), "response");
      return response;
    } catch (error) {
      // A server may close an idle connection just as it is used again, which is no fault.
      const { code } = error as NodeJS.ErrnoException;
      if (request.reusedSocket && (code === "ECONNRESET" || code === "EPIPE")) return this.#send(url, body, signal);
      throw error;
    }
  }
}
