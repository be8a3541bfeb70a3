// What one snake of any game sees, as planes of numbers from 0 to 1. They are made from its bytes and from the game's
// lists, and nothing is put where the bytes show the dark.

import {
  Cell,
  FoodKind,
  FULL_HEALTH,
  GHOST_TICKS,
  Move,
  PACE_TICKS,
  PieceKind,
  Plane,
  Seen,
  SetupWord,
} from "../../layout";
import { hazardsAt } from "../battlesnake/fates";
import { portalPoint } from "../portals";
import { listedHazards, PORTAL_RULES, word } from "../setup";
import { HARMFUL_KINDS, holdsAnyOf, specialPoint, specialTicksLeft } from "../specials";
import { foodAt, SnakeGame } from "../state";
import { cellOf, Piece, piece } from "../twists/pieces";
import { frame, NOWHERE } from "./frame";
import { SEEN_TWISTS, showTwists, sidesOf } from "./twists";
import { putView } from "./view";

/** The planes of the observation being made: a bit for each `Plane`, and where the first is. */
let shown: u32 = 0;
let start: usize = 0;

function span(first: Plane, last: Plane): u32 {
  return ((<u32>2) << last) - ((<u32>1) << first);
}

/** A bit for each `Plane` that the game's rules call for. */
export function planesOf(game: SnakeGame): u32 {
  let planes = span(Plane.walls, Plane.otherBodies);
  if (game.has(SetupWord.sprintMs)) planes |= 1 << Plane.timeLeft;
  if (game.hasAny(PORTAL_RULES)) planes |= 1 << Plane.portals;
  if (game.hasSpecials) planes |= span(Plane.gold, Plane.pace);
  if (game.has(SetupWord.tunnels)) planes |= 1 << Plane.twins;
  if (game.has(SetupWord.flying) || game.has(SetupWord.shields)) planes |= span(Plane.up, Plane.left);
  if (game.has(SetupWord.keys)) planes |= span(Plane.keys, Plane.chests);
  if (game.has(SetupWord.crates)) planes |= span(Plane.crates, Plane.marks);
  if (game.has(SetupWord.statues)) planes |= 1 << Plane.stones;
  if (game.has(SetupWord.dark)) planes |= 1 << Plane.dark;
  if (game.has(SetupWord.battlesnake)) planes |= span(Plane.health, Plane.hazards);
  if (<i32>game.option(SetupWord.hazardDamage) < 0) planes |= 1 << Plane.healing;
  return planes;
}

function ratio(part: u32, whole: u32): f32 {
  return f32(f64(part) / f64(whole));
}

function addressOf(plane: Plane): usize {
  assert(shown & (1 << plane));
  return start + ((<usize>(popcnt<u32>(shown & ((1 << plane) - 1)) * frame.places)) << 2);
}

function putAt(plane: usize, first: i32, value: f32): void {
  for (let place = first; place !== NOWHERE; place = frame.after(place)) {
    if (load<u8>(frame.bytes + place) !== Seen.dark) store<f32>(plane + ((<usize>place) << 2), value);
  }
}

function put(plane: Plane, cell: usize, value: f32): void {
  putAt(addressOf(plane), frame.placeOf(cell), value);
}

function fill(plane: Plane, value: f32): void {
  for (let at = addressOf(plane), end = at + ((<usize>frame.places) << 2); at < end; at += 4) store<f32>(at, value);
}

/** Puts 1 wherever the bytes have `byte`, and 0 elsewhere. It may write three numbers beyond the plane's end. */
function putMatches(plane: Plane, byte: i32): void {
  const wanted = i32x4.splat(byte);
  const ones = f32x4.splat(1);
  const end = frame.bytes + frame.places;
  for (let from = frame.bytes, to = addressOf(plane); from < end; from += 4, to += 16) {
    const four = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(from)));
    v128.store(to, v128.and(i32x4.eq(four, wanted), ones));
  }
}

/** A cell has the share of the snake that is yet to leave it. In the dark, that would tell how far off another's head is. */
function showSnake(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  if (snake.count === 0) return;
  const isOwn = index === frame.viewer;
  const fades = isOwn || !game.has(SetupWord.dark);
  const body = addressOf(isOwn ? Plane.body : Plane.otherBodies);
  for (let i: u32 = 0; i < snake.count; i++) {
    putAt(body, frame.placeOf(snake.at(i)), fades ? ratio(snake.coil + i + 1, snake.length) : 1);
  }
  put(isOwn ? Plane.head : Plane.otherHeads, snake.head, 1);
  if (snake.ghostLeft > 0) put(Plane.ghostLeft, snake.head, ratio(snake.ghostLeft, GHOST_TICKS));
}

/** A special food begins to fade once it would not last a trip across the board. */
function showSpecials(game: SnakeGame): void {
  const grid = game.grid;
  for (let i: u32 = 0; i < game.specialCount; i++) {
    const cell = grid.atPoint(specialPoint(game, i));
    const share = ratio(specialTicksLeft(game, i), grid.width + grid.height);
    put(Plane.gold + foodAt(cell) - FoodKind.gold, cell, min<f32>(share, 1));
    if (!holdsAnyOf(cell, HARMFUL_KINDS)) put(Plane.foods, cell, 1);
  }
  const change = game.pace === FoodKind.fast ? <i32>game.paceLeft : -(<i32>game.paceLeft);
  fill(Plane.pace, ratio(PACE_TICKS + change, 2 * PACE_TICKS));
}

function showPortals(game: SnakeGame): void {
  for (let i: u32 = 0; i < 2 * game.portalPairs; i++) {
    put(Plane.portals, game.grid.atPoint(portalPoint(game, i)), ratio(1, 1 + (i >> 1)));
  }
}

function showPiece(game: SnakeGame, listed: Piece): void {
  const cell = cellOf(game, listed);
  const kind = listed.kind;
  const pair = ratio(1, max<u32>(listed.pair, 1));
  if (kind !== PieceKind.mark)
    put(kind === PieceKind.apple || kind === PieceKind.key ? Plane.foods : Plane.walls, cell, 1);
  if (kind !== PieceKind.apple) {
    put(Plane.keys + kind - PieceKind.key, cell, pair);
    return;
  }
  if (listed.pair) put(Plane.twins, cell, pair);
  for (let move = Move.up; move < Move.none; move++) {
    if (sidesOf(game, listed) & (1 << move)) put(Plane.up + move, cell, 1);
  }
}

function showHealthAndHazards(game: SnakeGame): void {
  for (let index = 0; index < game.snakeCount; index++) {
    const snake = game.snake(index);
    if (index === frame.viewer) fill(Plane.health, ratio(snake.health, FULL_HEALTH));
    else if (snake.count > 0) put(Plane.otherHealth, snake.head, ratio(snake.health, FULL_HEALTH));
  }
  const damage = <i32>game.option(SetupWord.hazardDamage);
  // The list is sorted, so the hazards on one cell lie together.
  for (let i: u32 = 0; i < game.option(SetupWord.listedHazards); ) {
    const cell = game.grid.atPoint(word(listedHazards(game), i));
    const stacked = hazardsAt(game, cell);
    put(damage < 0 ? Plane.healing : Plane.hazards, cell, ratio(min(stacked * abs(damage), FULL_HEALTH), FULL_HEALTH));
    i += stacked;
  }
}

function showStonesAndDark(): void {
  for (let place = 0; place < frame.places; place++) {
    const byte = <i32>load<u8>(frame.bytes + place);
    const offset = (<usize>place) << 2;
    if (byte === Seen.dark) store<f32>(addressOf(Plane.dark) + offset, 1);
    if (byte !== Seen.stone && byte !== Seen.cracked) continue;
    store<f32>(addressOf(Plane.walls) + offset, 1);
    store<f32>(addressOf(Plane.stones) + offset, byte === Seen.stone ? 1 : 0.5);
  }
}

/** `bytes` is room for the same observation as bytes, and a vector more. */
export function observePlanes(game: SnakeGame, viewer: i32, vision: i32, bytes: usize, target: usize): void {
  putView(game, viewer, vision, bytes);
  frame.open(game, viewer, vision, bytes);
  if (game.hasAny(SEEN_TWISTS)) showTwists(game);
  shown = planesOf(game);
  start = target;
  putMatches(Plane.walls, Cell.wall);
  putMatches(Plane.foods, Cell.food);
  memory.fill(addressOf(Plane.head), 0, (<usize>((popcnt<u32>(shown) - Plane.head) * frame.places)) << 2);
  for (let index = 0; index < game.snakeCount; index++) showSnake(game, index);
  if (game.has(SetupWord.sprintMs)) fill(Plane.timeLeft, ratio(game.msLeft, game.option(SetupWord.sprintMs)));
  if (game.has(SetupWord.battlesnake)) showHealthAndHazards(game);
  showPortals(game);
  if (game.hasSpecials) showSpecials(game);
  for (let i: u32 = 0; i < game.pieceCount; i++) showPiece(game, piece(game, i));
  if (game.stoneCount > 0 || game.has(SetupWord.dark)) showStonesAndDark();
}
