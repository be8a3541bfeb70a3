// Which folder may import from which. Imports point one way, so each row names only rows above it.
import { posix } from "node:path";
import ts from "typescript";

/** The enums that core and host share. They import nothing, and any file may import them. */
const LAYOUT = /^assembly\/(shooter\/)?layout(\.ts)?$/;
const PAGE = ["engine", "web/language"];
const GAME = [...PAGE, "web/shell"];
const BOTH_GAMES = [...GAME, "web/snake", "web/shooter"];

/** @type {Record<string, string[]>} */
export const LAYERS = {
  "assembly/core": [],
  "assembly/snake": ["assembly/core"],
  "assembly/shooter": ["assembly/core"],
  "assembly/view": [],
  assembly: ["assembly/core", "assembly/snake", "assembly/shooter", "assembly/view"],
  build: [],
  engine: ["build"],
  bench: ["engine"],
  online: ["engine"],
  server: ["engine", "online"],
  cli: ["engine", "bench", "online", "server"],
  "web/language": [],
  "web/shell": PAGE,
  "web/install": ["web/language", "web/shell"],
  "web/snake": GAME,
  "web/shooter": GAME,
  "web/replays": BOTH_GAMES,
  "web/online": [...GAME, "online", "web/snake", "web/replays"],
  "web/daily": BOTH_GAMES,
  "web/records": [...BOTH_GAMES, "web/replays", "web/online", "web/daily"],
  "web/bench": [...BOTH_GAMES, "bench"],
  web: [
    "web/language",
    "web/shell",
    "web/snake",
    "web/shooter",
    "web/install",
    "web/replays",
    "web/online",
    "web/daily",
    "web/records",
    "web/bench",
  ],
};

/**
 * The first row that holds a file. `web` and `assembly` hold only the files directly in them.
 * @param {string} file
 * @returns {string | undefined}
 */
function layerOf(file) {
  const isParent = (/** @type {string} */ layer) => Object.keys(LAYERS).some((each) => each.startsWith(`${layer}/`));
  return Object.keys(LAYERS).find((layer) =>
    isParent(layer) ? posix.dirname(file) === layer : `${file}/`.startsWith(`${layer}/`),
  );
}

/**
 * What is wrong with the imports of one file, those of types and the lazy ones included.
 * @param {string} file From the project's root, with forward slashes.
 * @param {string} source
 * @returns {string[]}
 */
export function faultsIn(file, source) {
  const layer = layerOf(file);
  if (!layer) return [`${file} is in a folder that scripts/lib/layers.js does not list`];
  return ts
    .preProcessFile(source)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
    .filter((target) => target !== "package.json" && !LAYOUT.test(target))
    .filter((target) => ![layer, ...LAYERS[layer]].includes(layerOf(target) ?? ""))
    .map((target) => `${file} imports ${target}, which ${layer} may not`);
}
