import { existsSync } from "node:fs";
import { createServer, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { OuroError } from "../engine/error.ts";

/** Vite puts a hash of its contents into the name of each of these. */
const HASHED_ASSET = /^\/assets\/[^/\\]+$/;

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { "Content-Type": "text/plain;charset=utf-8" }).end(`${STATUS_CODES[status]}\n`);
}

function setCaching(response: ServerResponse, path: string): void {
  response.setHeader("Cache-Control", HASHED_ASSET.test(path) ? "public,max-age=31536000,immutable" : "no-cache");
}

/** A server, not yet listening, for the files in `folder` and nothing else. */
export function createSiteServer(folder: string): Server {
  if (!existsSync(join(folder, "index.html")))
    throw new OuroError(`the site is missing from ${folder}: run "npm run build"`);
  // `dev` looks each file up when it is asked for, so that a rebuild under a running server does no harm.
  const files = sirv(folder, { dev: true, etag: true, gzip: true, setHeaders: setCaching });
  return createServer((request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method !== "GET" && request.method !== "HEAD")
      return refuse(response.setHeader("Allow", "GET, HEAD"), 405);
    // A server may ignore ranges. No file here needs them, and sirv throws on one that runs backwards.
    delete request.headers.range;
    files(request, response, () => refuse(response, 404));
  });
}
