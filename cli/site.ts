// The built site, served from memory. It is small, and so no visitor can hold a file open.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { lookup } from "mrmime";
import { OuroError } from "../web/engine/error.ts";
import { pathOf, queryOf, refuse } from "./http.ts";

// As built, this code is in dist/lib.
export const SITE = join(import.meta.dirname, "..", "site");

/** The build gives its files such names only. None can lead out of the folder, and none needs decoding. */
const PLAIN_PATH = /^(\/[\w-]+(\.[\w-]+)*)+$/;
/** Vite puts a hash of its contents into the name of each of these. */
const HASHED_ASSET = /^\/assets\/[^/]+$/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;
const NO_SUCH_FILE = ["ENOENT", "ENOTDIR", "ENAMETOOLONG"];

interface SiteFile {
  readonly body: Buffer;
  readonly etag: string;
  /** Changes with every write, even one that puts the time of modification back. */
  readonly stamp: string;
}

class Files {
  readonly #folder: string;
  readonly #read = new Map<string, SiteFile>();

  constructor(folder: string) {
    this.#folder = folder;
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) this.get(join("/", name));
  }

  /** A file is read again once it has changed, so a rebuild needs no restart. */
  get(path: string): SiteFile | undefined {
    const name = join(this.#folder, path);
    // Some file systems take a name in any letter case, and each spelling must not get a copy.
    const key = name.toLowerCase();
    try {
      const stats = statSync(name);
      if (!stats.isFile()) return undefined;
      const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
      if (this.#read.get(key)?.stamp !== stamp) {
        const body = readFileSync(name);
        this.#read.set(key, { body, etag: `"${createHash("sha256").update(body).digest("base64url")}"`, stamp });
      }
      return this.#read.get(key);
    } catch (error) {
      if (NO_SUCH_FILE.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      throw error;
    }
  }
}

/** It ignores ranges, as a server may: no file here needs them. */
function send(files: Files, request: IncomingMessage, response: ServerResponse): void {
  const path = pathOf(request) === "/" ? "/index.html" : pathOf(request);
  const plain = PLAIN_PATH.test(path) ? files.get(path) : undefined;
  if (!plain) {
    refuse(response, 404);
    return;
  }
  const packed = ACCEPTS_GZIP.test(request.headers["accept-encoding"] ?? "") ? files.get(`${path}.gz`) : undefined;
  const { body, etag } = packed ?? plain;
  const caching = {
    "Cache-Control": HASHED_ASSET.test(path) ? "public,max-age=31536000,immutable" : "no-cache",
    ETag: etag,
    Vary: "Accept-Encoding",
  };
  if (request.headers["if-none-match"]?.includes(etag)) {
    response.writeHead(304, caching).end();
    return;
  }
  const type = lookup(path) ?? "application/octet-stream";
  response.writeHead(200, {
    ...caching,
    "Content-Type": type.startsWith("text/") ? `${type};charset=utf-8` : type,
    "Content-Length": body.length,
    ...(packed && { "Content-Encoding": "gzip" }),
  });
  response.end(body);
}

function sendText(text: string, response: ServerResponse): void {
  response.writeHead(200, { "Cache-Control": "no-store", "Content-Type": "text/plain;charset=utf-8" }).end(text);
}

/** Gives the text at a path, if there is one. */
export type TextAt = (path: string, query: URLSearchParams) => string | undefined;

/** A server, not yet listening, for the files in `folder`, the texts of `textAt`, and nothing else. */
export function createSiteServer(folder: string, textAt?: TextAt): Server {
  if (!existsSync(join(folder, "index.html")))
    throw new OuroError(`the site is missing from ${folder}: run "npm run build"`);
  const files = new Files(folder);
  return createServer((request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    const text = textAt?.(pathOf(request), queryOf(request));
    if (request.method !== "GET" && request.method !== "HEAD") refuse(response.setHeader("Allow", "GET, HEAD"), 405);
    else if (text === undefined) send(files, request, response);
    else sendText(text, response);
  });
}
