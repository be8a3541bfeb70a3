import * as ouro from "ouro-arcade";
import * as battlesnake from "ouro-arcade/battlesnake";
import * as player from "ouro-arcade/player";
import { play } from "./play.mjs";

postMessage(play(ouro, player, battlesnake));
