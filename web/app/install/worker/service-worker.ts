// Keeps the site for use offline. Each build has a cache of its own, and a new worker takes over as soon as its cache
// is whole. Pages do not notice: a script's name holds its hash, and old caches stay while another page is open.
// Every file is checked on its way in and out, and each visit fetches what the cache lacks.
//
// Workbox would not make this simpler. Its precache drops the old files when the new worker takes over, which breaks a
// game in another tab. Its strategies store what they fetch, which would put a newer page into this build's cache.

import type { VersionQuery, VersionReply } from "../messages.ts";

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly { readonly url: string }[] };

/** How long the server has before the cached page is shown. Whoever reloads wants the new one, and waits longer. */
const TIMEOUT_MS = 2000;
const RELOAD_TIMEOUT_MS = 10_000;

const { scope } = self.registration;
const INDEX = `${scope}index.html`;
// Some hosts redirect index.html to its folder, and a redirected answer may not be used for a page.
const FILES = new Set(self.__WB_MANIFEST.map(({ url }) => scope + url).map((url) => (url === INDEX ? scope : url)));
/** Its hash covers all the others, and so it names the build and its cache. */
const SCRIPT = [...FILES].find((url) => /\/start-[^/]+\.js$/.test(url)) as string;
const ASSETS = `${scope}assets/`;
/** Markup that is not a picture. */
const HTML = /^\s*<(?!svg|\?xml)/;
const SNIFFED_BYTES = 256;

/** Many hosts answer for a missing file with their front page, and some let the browser keep that answer. */
async function isFile(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  const body = await response.clone().blob();
  if (url === scope) return (await body.text()).includes(SCRIPT.slice(scope.length));
  return !HTML.test(await body.slice(0, SNIFFED_BYTES).text());
}

/** Keeps the answer only if it is this build's file. */
async function download(url: string): Promise<{ response: Response; isKept: boolean }> {
  let response = await fetch(url, { cache: url.startsWith(ASSETS) ? "default" : "no-cache" });
  if (!(await isFile(url, response))) response = await fetch(url, { cache: "reload" });
  if (!FILES.has(url) || !(await isFile(url, response))) return { response, isKept: false };
  const copy = response.clone();
  // A full disk must not cost the page its file.
  const isKept = await caches
    .open(SCRIPT)
    .then((cache) => cache.put(url, copy))
    .then(
      () => true,
      () => false,
    );
  return { response, isKept };
}

async function fromCache(url: string, cacheName?: string): Promise<Response | undefined> {
  const response = await caches.match(url, { cacheName, ignoreVary: true });
  return response && (await isFile(url, response)) ? response : undefined;
}

/** Downloads what this build's cache lacks, and tells whether it is whole. */
async function fillCache(): Promise<boolean> {
  const cache = await caches.open(SCRIPT);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const downloads = await Promise.allSettled([...FILES].filter((url) => !kept.has(url)).map(download));
  return downloads.every((each) => each.status === "fulfilled" && each.value.isKept);
}

async function install(): Promise<void> {
  const wasCached = await caches.has(SCRIPT);
  if (await fillCache()) return self.skipWaiting();
  if (!wasCached) await caches.delete(SCRIPT);
  throw new Error("The server did not give every file of this build.");
}

/** An asset's name holds its hash, so any build's cache may give it. */
async function fileFor(url: string): Promise<Response> {
  const kept = (await fromCache(url, SCRIPT)) ?? (url.startsWith(ASSETS) ? await fromCache(url) : undefined);
  return kept ?? (await download(url)).response;
}

/** The server's page comes first, so that a reload is all that an update takes. */
async function pageFor(request: Request): Promise<Response> {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const isReload = request.cache === "no-cache" || request.cache === "reload";
  const response = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, isReload ? RELOAD_TIMEOUT_MS : TIMEOUT_MS)),
  ]);
  return response && response.status < 500 ? response : ((await fromCache(scope, SCRIPT)) ?? fresh);
}

async function dropOtherBuildsIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length > 1 || self.registration.installing) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(ASSETS) && name !== SCRIPT);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** A build that has no cache yet is newer than this worker. */
async function answer({ script }: VersionQuery, page: Client): Promise<void> {
  const isOutdated = script !== SCRIPT && (await caches.has(script));
  page.postMessage({ isOutdated } satisfies VersionReply);
  if (script === SCRIPT && (await fillCache())) await dropOtherBuildsIfAlone();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(answer(event.data, event.source as Client)));

// Whatever is not a file of the site, such as `health` and `rooms/…`, is left to the browser.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== "GET") return;
  if (url === scope || url === INDEX) event.respondWith(pageFor(request));
  else if (FILES.has(url) || url.startsWith(ASSETS)) event.respondWith(fileFor(url));
});
