// Games whose hashes must be the same on every machine and in every release. If one changes, stored games no longer
// play as they did: mend the code, not the hash.

import type { Level, SnakeOptions } from "../../web/engine/index.ts";

function bytes(letters: string): number[] {
  return [...letters].map((letter) => "URDL-".indexOf(letter));
}

const ROOMS: Level = {
  name: "Rooms",
  width: 9,
  height: 7,
  walls: [0, 1, 2, 3, 4, 5, 6].flatMap((y) => [4, 7].map((x) => ({ x, y }))),
  starts: [{ x: 1, y: 3, direction: "up" }],
  portals: [
    [
      { x: 2, y: 1 },
      { x: 5, y: 5 },
    ],
  ],
  food: [{ x: 1, y: 1, kind: "ghost" }],
  rules: { specials: true, goal: 12 },
  warnings: [],
};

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
  {
    name: "a feast",
    options: { seed: 10, mode: "feast" },
    moves: bytes(
      "D--L-U--L-DR----D--R--D-RU------R--U--R--D--LD-----LD-L----------U----LUR----DRUR--U-----L---UL-" +
        "-D-----------R---------DRU--RU-----L-------U----R--LU--L--DR-DL-DR-DL-DR--U----------L--D-L---",
    ),
    hash: "f0a17298e2885c3c",
  },
  {
    name: "chaos",
    options: { seed: 11, mode: "chaos" },
    moves: bytes(
      "U----L--U-R--URU-RUR--------U--L-------U--RU-L-DL---D----L-URU--R-------DR---D-RU----RU--L--D---" +
        "L---DRDR--URD---RU-----L-DL--D--RD-L-ULUL-DL--U-RU----L-URULD-RD--LD--L----U--R-DR------DR----",
    ),
    hash: "7e8ccefe4e99ab2f",
  },
  {
    name: "a sprint",
    options: { seed: 12, mode: "blitz", sprint: 12 },
    moves: bytes(
      "D---L-U--------LUR-D--------LU---LD---RUR----------D--L-UL---U----LD---LU-------R----------U-LDL" + "ULDLUL----",
    ),
    hash: "f18202b73e83a6d0",
  },
  {
    name: "a level",
    options: { seed: 13, level: ROOMS },
    moves: bytes("--RU-LD-R-D--R-D--R-D--R-D--R-D------LUR-DLURDLURDLURDLURDLURDLURDLURDLURDLURDLURDLURDLURDLURDLU"),
    hash: "450be88d70682698",
  },
  {
    name: "four snakes",
    options: { seed: 14, snakes: 4, food: 4, width: 9, height: 9 },
    moves: bytes("UR-DLULL----ULUURDR---URD-----RD-L---U-L---U-L-L---U---L-U---L---D---L-U-D--"),
    hash: "2b9192fec7d6c25d",
  },
  {
    name: "peaceful rivals",
    options: { seed: 15, mode: "zen", snakes: 3, width: 6, height: 6, food: 3 },
    moves: bytes("---DRU-DLRLDUU--RR-D-L---LUDU----L-LD-DRR-DDL-R--UD--R--------------U---------"),
    hash: "2fe542e89aab9c10",
  },
  {
    name: "an arena",
    options: { seed: 16, arena: true, snakes: 4, width: 7, height: 7, specials: true },
    moves: bytes(
      "-R-U-D----RR--------D-------L---D-------L---U-------L---U-------R---D---R---D-------L----------U" +
        "----U-------R-D---R---U---R---U-D-----------L---U-------L-----------D---R-------D----D-URR-R----",
    ),
    hash: "d8a7a059be990533",
  },
  {
    name: "flipping",
    options: { seed: 20, width: 12, height: 10, flipping: true },
    moves: bytes("--------U---------L------D------D--U-L-------U----UR--------D---D----L--LU--R--U--L-RRD-------L-"),
    hash: "90cd3eda3a0f5b21",
  },
  {
    name: "tunnels",
    options: { seed: 21, width: 12, height: 10, tunnels: true },
    moves: bytes("----D--------R-UL--D---L-------UR--DL--U----RD-L---D-R---DL--UR-----DLU--R--D-LU------RD---LU-RU"),
    hash: "356aad44bb9a709f",
  },
  {
    name: "flying",
    options: { seed: 22, width: 12, height: 10, flying: true },
    moves: bytes("-U--R--D----R--U------L-------D-------R---U-----R--UL------D-----R--------U------L--------D---R-"),
    hash: "04ebd5ad3a2b1557",
  },
  {
    name: "shields",
    options: { seed: 23, width: 12, height: 10, shields: true },
    moves: bytes("-------UL---D--L----UR----D-L-----U------R------D---R---U----L------DR-----D-L--------U--R---D--"),
    hash: "aeca1f38494b3e32",
  },
  {
    name: "keys",
    options: { seed: 24, width: 12, height: 10, keys: true },
    moves: bytes("-----D---R-U--------RD--------L--------UR------UL--U---R-U-L-----D-----R------U-R-D---L--U------"),
    hash: "378d17851c2c90ab",
  },
  {
    name: "crates",
    options: { seed: 25, width: 12, height: 10, crates: true },
    moves: bytes("U----L-DLDR--D---LDLU-R--------D-LDR-U-------L----D---L--UL-DLDR---------U---LULD---L----U---LD-"),
    hash: "ab980985e6fa012d",
  },
  {
    name: "statues",
    options: { seed: 26, width: 12, height: 10, statues: true },
    moves: bytes("---U-L-D-L-U---R------D------L--U----LD----L----U-------R---------D---L--U-L-----D---R---------U"),
    hash: "24c3d5f0ffc1568c",
  },
  {
    name: "dark",
    options: { seed: 27, width: 12, height: 10, dark: true },
    moves: bytes("U-L--DR----------D---L----------U------R--------D--L------D---R--------U--L---------U---R-------"),
    hash: "46d4b9780d137794",
  },
  {
    name: "trail",
    options: { seed: 28, width: 12, height: 10, trail: true },
    moves: bytes("DL--U-----R----------D--------L----------U-RDRURDR------U------L--------D--R--D--R----U----L----"),
    hash: "95275e6e03bf0619",
  },
  {
    name: "twists among rivals",
    options: {
      seed: 29,
      width: 12,
      height: 10,
      snakes: 2,
      food: 3,
      tunnels: true,
      shields: true,
      keys: true,
      crates: true,
      statues: true,
    },
    moves: bytes("LLDU-----RR----DD-R--L-D---RDD-L-URRUU-LRDDR-D--RLU---LD-LDU--LRD-L-DDR---U--LL---U-L--UDL----LD"),
    hash: "2f251f257fc98231",
  },
];

// Any change to a stage, an enemy or a boss shows here. The commands are a formula, so the pilot is free to improve.

const [LEFT, RIGHT, FIRE, BOMB, FOCUS] = [4, 8, 16, 32, 64];

export const SHOOTER_COMMANDS = Array.from({ length: 60_000 }, (_, tick) => {
  const sideways = (tick + 40) % 160 < 80 ? LEFT : RIGHT;
  return sideways | FIRE | (tick % 640 < 160 ? FOCUS : 0) | (tick % 2500 === 2499 ? BOMB : 0);
});

export const PINNED_SHOOTERS = [
  ["campaign", "easy", "won", "a765b982a469d8a4"],
  ["campaign", "normal", "won", "4a3614b1f0e856fb"],
  ["campaign", "hard", "won", "3724e00a720b3f19"],
  ["endless", "normal", "running", "23c798a470b3419e"],
  ["original", "normal", "running", "b29e0859eab3a431"],
  ["campaign", "normal", "won", "b24489c76d71e58d", "upright"],
  ["endless", "normal", "running", "08feffa4cda602ad", "upright"],
].map(([mode, difficulty, status, hash, field = "wide"]) => ({
  options: { mode, difficulty, field, seed: 7, practice: true },
  status,
  hash,
}));
