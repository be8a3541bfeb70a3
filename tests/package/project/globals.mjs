// Prints the globals that loading and playing write to, even with the value that they had.
import { createRequire } from "node:module";
import { play } from "./play.mjs";

const require = createRequire(import.meta.url);
const written = [];
const owners = [globalThis];
for (const name of Object.getOwnPropertyNames(globalThis)) {
  const value = globalThis[name];
  if (/^[A-Z]/.test(name) && Object(value) === value) owners.push(value, value.prototype ?? {});
  Reflect.defineProperty(globalThis, name, { get: () => value, set: () => written.push(name) });
}
const keys = () => owners.flatMap((owner, index) => Reflect.ownKeys(owner).map((key) => `${index} ${String(key)}`));
const before = new Set(keys());

play(await import("ouro-arcade"), await import("ouro-arcade/player"), await import("ouro-arcade/battlesnake"));
play(
  require("./node_modules/ouro-arcade/dist/cjs/index.cjs"),
  require("./node_modules/ouro-arcade/dist/cjs/player.cjs"),
  require("./node_modules/ouro-arcade/dist/cjs/battlesnake.cjs"),
);
console.log(JSON.stringify([...written, ...keys().filter((key) => !before.has(key))]));
