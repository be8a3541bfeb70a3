// What the first game needs comes as few files, all asked for at once.
import { join } from "node:path";
import { normalizePath } from "vite";
import { root } from "../lib/processes.js";

const PAGE = normalizePath(join(root, "index.html"));
const APP = normalizePath(join(root, "web", "app", "app.ts"));
/** Shared by the catalogues, and too small for a file of its own. */
const FORMATS = normalizePath(join(root, "web", "app", "language", "formats.ts"));

/**
 * `start` is the script that picks the language and says why if the rest fails; it needs no core. `app` is the rest.
 * Naming the app as an entry makes the bundler tag what it needs, once it has dropped what it does not.
 * @returns {import("vite").Plugin}
 */
export function firstLoad() {
  /** @type {Set<string>} */
  let start;
  return {
    name: "ouro:first-load",
    apply: "build",
    config: () => ({
      build: {
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: [PAGE, APP],
          preserveEntrySignatures: "allow-extension",
          output: {
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [
                { name: "start", test: (id) => start.has(id) },
                { name: "app", tags: ["$initial"] },
              ],
            },
          },
        },
      },
    }),
    buildEnd() {
      start = new Set([PAGE, FORMATS]);
      for (const id of start) for (const imported of this.getModuleInfo(id)?.importedIds ?? []) start.add(imported);
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const files = Object.values(bundle);
      const app = files.find((file) => file.type === "chunk" && file.moduleIds.includes(APP));
      // The bundler puts a module of one line in front of the app.
      const scripts = files.filter((file) => file === app || (file.type === "chunk" && file.facadeModuleId === APP));
      const core = files.find(({ fileName }) => fileName.endsWith(".wasm"));
      if (app?.type !== "chunk" || !core) throw new Error("The first load lacks the app or the core.");
      /** @type {(rel: string, file: string, as?: string) => import("vite").HtmlTagDescriptor} */
      const link = (rel, file, as) => ({
        tag: "link",
        injectTo: "head",
        attrs: { rel, ...(as && { as }), crossorigin: true, href: `./${file}` },
      });
      return [
        ...scripts.map(({ fileName }) => link("modulepreload", fileName)),
        link("preload", core.fileName, "fetch"),
        ...[...(app.viteMetadata?.importedCss ?? [])].map((file) => link("stylesheet", file)),
      ];
    },
  };
}
