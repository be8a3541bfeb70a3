import * as ouro from "ouro-arcade";
import * as player from "ouro-arcade/player";
import { play } from "./play.mjs";

postMessage(play(ouro, player));
