import * as ouro from "ouro-arcade";
import * as battlesnake from "ouro-arcade/battlesnake";
import * as player from "ouro-arcade/player";
import { play } from "./play.mjs";

const mounted = player.mount(document.querySelector("div"), { game: ouro.createSnake({ seed: 7 }), bot: () => "up" });
const worker = new Worker(new URL("./worker.mjs", import.meta.url), { type: "module" });
worker.onerror = ({ message }) => reportError(new Error(`The worker failed: ${message}`));
worker.onmessage = ({ data }) =>
  console.info(JSON.stringify([play(ouro, player, battlesnake), data, mounted.game.kind]));
