// The plugins that shape the built site.
import { resolve } from "node:path";
import { type HtmlTagDescriptor, normalizePath, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const PAGE = normalizePath(resolve("index.html"));
const APP = normalizePath(resolve("web/app/app.ts"));
const CORE = normalizePath(resolve("build/core.wasm"));
const MEMORY = normalizePath(resolve("web/engine/memory.ts"));
/** Shared by the catalogues, and too small for a file of its own. */
const FORMATS = normalizePath(resolve("web/app/language/formats.ts"));

/**
 * What the first game needs comes as few files, all asked for at once.
 * `start` is the script that picks the language and says why if the rest fails; it needs no core. `memory` is what the
 * core imports, which must load without the engine. `app` is the rest.
 * Naming the app as an entry makes the bundler tag what it needs, once it has dropped what it does not.
 */
export function firstLoad(): Plugin {
  let start: Set<string>;
  let memory: Set<string>;
  return {
    name: "ouro:first-load",
    apply: "build",
    config: () => ({
      // The bundler replaces an enum's members with their numbers only if it reads the TypeScript itself.
      oxc: { exclude: /assembly\/.*layout\.ts$/ },
      build: {
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: { start: PAGE, app: APP },
          preserveEntrySignatures: "allow-extension",
          output: {
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [
                { name: "start", test: (id) => start.has(id) },
                { name: "memory", test: (id) => memory.has(id) },
                { name: "app", tags: ["$initial"] },
              ],
            },
          },
        },
      },
    }),
    buildEnd() {
      start = new Set([PAGE, FORMATS]);
      memory = new Set([MEMORY]);
      for (const group of [start, memory]) {
        for (const id of group) for (const imported of this.getModuleInfo(id)?.importedIds ?? []) group.add(imported);
      }
    },
    transformIndexHtml(html, { bundle = {} }) {
      const files = Object.values(bundle);
      const app = files.find((file) => file.type === "chunk" && file.moduleIds.includes(APP));
      // The bundler puts a module of one line in front of the app.
      const scripts = files.filter(
        (file) =>
          file.type === "chunk" &&
          [APP, CORE, MEMORY].some((id) => file.facadeModuleId === id || file.moduleIds.includes(id)),
      );
      const core = files.find(({ fileName }) => fileName.endsWith(".wasm"));
      if (app?.type !== "chunk" || !core) throw new Error("The first load lacks the app or the core.");
      const link = (rel: string, file: string, as?: string): HtmlTagDescriptor => ({
        tag: "link",
        injectTo: "head",
        attrs: { rel, ...(as && { as }), crossorigin: true, href: `./${file}` },
      });
      const tags = [
        ...scripts.map(({ fileName }) => link("modulepreload", fileName)),
        link("preload", core.fileName, "fetch"),
        ...[...(app.viteMetadata?.importedCss ?? [])].map((file) => link("stylesheet", file)),
      ];
      // A sandboxed frame is of no origin. Without CORS it still gets the styles for saying that it cannot start.
      return { html: html.replace('rel="stylesheet" crossorigin', 'rel="stylesheet"'), tags };
    },
  };
}

/** `connect-src 'self'` admits WebSockets to the page's own host too. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const CHARSET = '<meta charset="utf-8" />';

/**
 * Writes the content security policy into the page, so that it holds on any static host. The dev server, which
 * injects styles, goes without.
 */
export function securityPolicy(): Plugin {
  return {
    name: "ouro:policy",
    apply: "build",
    // Small files would otherwise become `data:` addresses.
    config: () => ({ build: { assetsInlineLimit: 0 } }),
    transformIndexHtml(html) {
      if (!html.includes(CHARSET)) throw new Error(`The policy goes after ${CHARSET}, which index.html lacks.`);
      return html.replace(CHARSET, `${CHARSET}\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`);
    },
  };
}

const THEME_COLOR = "#0a1c20";

/** The web app manifest, and the service worker with its list of files. web/app/install registers it. */
export function installable(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "web/app/install/worker",
    filename: "service-worker.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: { rollupFormat: "iife", globPatterns: ["**/*.{html,js,css,wasm,svg,png}"] },
    manifest: {
      name: "Ouro",
      short_name: "Ouro",
      description: "Snake as it should feel, and a plane shooter: an arcade on WebAssembly.",
      categories: ["games"],
      start_url: "./",
      scope: "./",
      display: "standalone",
      theme_color: THEME_COLOR,
      background_color: THEME_COLOR,
      icons: [
        { src: "icons/192.png", sizes: "192x192", type: "image/png" },
        { src: "icons/512.png", sizes: "512x512", type: "image/png" },
        { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
  });
}
