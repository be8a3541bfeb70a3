// Games whose hashes must be the same on every machine and in every release. If one changes, stored games no longer
// play as they did: mend the code, not the hash.

import type { SnakeOptions } from "../../web/engine/index.ts";

function bytes(letters: string): number[] {
  return [...letters].map((letter) => "URDL-".indexOf(letter));
}

/** `hash` is that of `createSnake(options)` after `run(Uint8Array.from(moves))`. */
export const PINNED: { name: string; options: SnakeOptions; moves: number[]; hash: string }[] = [
  {
    name: "standard",
    options: { seed: 1 },
    moves: bytes("U-R--U----L----D--LDRD---------RUR----U-----------R-----D-----L------------DR-----DL----U-------"),
    hash: "1cb0ca1d4a26862c",
  },
  {
    name: "classic",
    options: { preset: "classic", seed: 7 },
    moves: bytes("U-----R----------------U----L----------------DR-----------------D----------L----------------U---"),
    hash: "1f716c705baad515",
  },
  {
    name: "wide",
    options: { preset: "wide", seed: 3 },
    moves: bytes("-------D----------L-DR----U--R--U-------L-DRD--R-------D----L------------------U-R------U------R"),
    hash: "13bc041453923e43",
  },
  {
    name: "box",
    options: { preset: "box", seed: 4 },
    moves: bytes("--D----RU-R-------D-----LU-----L--U-L------DR----D----L----DR-------U---L---U---R----D-------LU-"),
    hash: "3e32b1edc2d2365d",
  },
  {
    name: "neon",
    options: { preset: "neon", seed: 4294967295 },
    moves: bytes("----------------------------------D--------LU---L-------------------U------------------R--------"),
    hash: "2baec9779cd60bf8",
  },
  { name: "a death", options: { seed: 0 }, moves: bytes("-".repeat(20)), hash: "5d4799efb66494d0" },
  {
    name: "wrap",
    options: { seed: 5, width: 7, height: 5, wrap: true, food: 2 },
    moves: bytes("R-----D".repeat(8)),
    hash: "ddc2481fb1f3e554",
  },
  {
    name: "many foods",
    options: { seed: 6, width: 30, height: 20, food: 150 },
    moves: bytes("D--RD--L-D-RDR-UR---U-RD--R-U---LU--LUR-UR-U--RUR---D-L--D-R--DRDR-U--R--U-LU---LULD-RD-L--DR--D"),
    hash: "f7c21ed3c8efc474",
  },
  {
    name: "a large board",
    options: { seed: 8, width: 1000, height: 700, wrap: true, food: 5000 },
    moves: bytes("R---D--".repeat(6000)),
    hash: "c8907acededc12eb",
  },
  {
    name: "a win",
    options: { seed: 9, width: 6, height: 6, snakes: [{ body: [{ x: 0, y: 0 }], direction: "right" }] },
    moves: bytes("R----DL---DR---DL---DR---DL----U----".repeat(36)),
    hash: "49ff198f07eda85a",
  },
];
