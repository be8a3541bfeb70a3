import { mix } from "../core/hash";
import { allocate } from "../core/heap";
import { Cursor, Reader } from "../core/snapshot";
import { meetsBox } from "./geometry";
import { BulletKind, FIXED_ONE } from "./layout";

/** Bits of a bullet's mark. A spent bullet does nothing more, and is gone by the end of the tick. */
export const SPENT: u8 = 0x80;
export const GRAZED: u8 = 1;

/** Along one axis, in a tick. It keeps the products in geometry.ts within 64 bits. */
export const FASTEST = 1024 * FIXED_ONE;
const HEADER_BYTES: usize = 48;
const WORD_ARRAYS: usize = 5;
const BYTE_ARRAYS: usize = 2;

export function wordAt(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2));
}

export function setWord(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((<usize>index) << 2), value);
}

/**
 * One side's bullets, as an array for each property. The arrays have room for a vector past their end, so that SIMD
 * loops need no tail. No rule and no hash depends on the bullets' order.
 */
@unmanaged
export class Pool {
  count: i32;
  capacity: i32;
  x: usize;
  y: usize;
  dx: usize;
  dy: usize;
  /** The id of the enemy that it cannot hit, or 0. */
  owner: usize;
  kind: usize;
  mark: usize;

  /** One allocation, for `release`. It is at address 0 when memory has run out. */
  static create(capacity: i32): Pool {
    const slots = <usize>(capacity + 31) & ~15;
    const address = allocate(HEADER_BYTES + slots * (WORD_ARRAYS * 4 + BYTE_ARRAYS));
    const pool = changetype<Pool>(address);
    if (!address) return pool;
    pool.count = 0;
    pool.capacity = capacity;
    pool.x = address + HEADER_BYTES;
    pool.y = pool.x + slots * 4;
    pool.dx = pool.y + slots * 4;
    pool.dy = pool.dx + slots * 4;
    pool.owner = pool.dy + slots * 4;
    pool.kind = pool.owner + slots * 4;
    pool.mark = pool.kind + slots;
    return pool;
  }

  @inline kindOf(index: i32): BulletKind {
    return <BulletKind>load<u8>(this.kind + index);
  }

  @inline has(index: i32, bit: u8): bool {
    return (load<u8>(this.mark + index) & bit) !== 0;
  }

  @inline set(index: i32, bit: u8): void {
    store<u8>(this.mark + index, load<u8>(this.mark + index) | bit);
  }

  /** Whether a bullet's centre was ever in a box that ended the tick round (x, y), after a move of (dx, dy). */
  meets(index: i32, x: i32, y: i32, dx: i32, dy: i32, halfWidth: i32, halfHeight: i32): bool {
    const moveX = wordAt(this.dx, index) - dx;
    const moveY = wordAt(this.dy, index) - dy;
    return meetsBox(wordAt(this.x, index) - x, wordAt(this.y, index) - y, moveX, moveY, halfWidth, halfHeight);
  }

  /** False, with nothing changed, when the pool is full. */
  add(kind: BulletKind, x: i32, y: i32, dx: i32, dy: i32, owner: i32 = 0): bool {
    const index = this.count;
    if (index === this.capacity) return false;
    this.count++;
    setWord(this.x, index, x);
    setWord(this.y, index, y);
    setWord(this.dx, index, min(max(dx, -FASTEST), FASTEST));
    setWord(this.dy, index, min(max(dy, -FASTEST), FASTEST));
    setWord(this.owner, index, owner);
    store<u8>(this.kind + index, <u8>kind);
    store<u8>(this.mark + index, 0);
    return true;
  }

  move(): void {
    const x = this.x;
    const y = this.y;
    const dx = this.dx;
    const dy = this.dy;
    for (let at: usize = 0, end = (<usize>this.count) << 2; at < end; at += 16) {
      v128.store(x + at, i32x4.add(v128.load(x + at), v128.load(dx + at)));
      v128.store(y + at, i32x4.add(v128.load(y + at), v128.load(dy + at)));
    }
  }

  /** Spends the bullets that are more than `margin` off a field of this size. */
  spendOutside(width: i32, height: i32, margin: i32): void {
    const x = this.x;
    const y = this.y;
    const shift = i32x4.splat(margin);
    const right = i32x4.splat(width + 2 * margin);
    const bottom = i32x4.splat(height + 2 * margin);
    for (let i = 0, count = this.count; i < count; i += 4) {
      const at = (<usize>i) << 2;
      // Unsigned, a negative position is a very large one.
      const beside = i32x4.gt_u(i32x4.add(v128.load(x + at), shift), right);
      const beyond = i32x4.gt_u(i32x4.add(v128.load(y + at), shift), bottom);
      for (let out = i32x4.bitmask(v128.or(beside, beyond)); out !== 0; out &= out - 1) this.set(i + ctz(out), SPENT);
    }
  }

  /** Keeps the order, so that overlapping bullets do not flicker when they are drawn. */
  removeSpent(): void {
    let kept = 0;
    for (let i = 0, count = this.count; i < count; i++) {
      if (this.has(i, SPENT)) continue;
      if (kept !== i) this.copyBullet(kept, i);
      kept++;
    }
    this.count = kept;
  }

  private copyBullet(to: i32, from: i32): void {
    setWord(this.x, to, wordAt(this.x, from));
    setWord(this.y, to, wordAt(this.y, from));
    setWord(this.dx, to, wordAt(this.dx, from));
    setWord(this.dy, to, wordAt(this.dy, from));
    setWord(this.owner, to, wordAt(this.owner, from));
    store<u8>(this.kind + to, load<u8>(this.kind + from));
    store<u8>(this.mark + to, load<u8>(this.mark + from));
  }

  /** A sum over the bullets, so that their order does not show. */
  hash(start: u64): u64 {
    let sum: u64 = 0;
    for (let i = 0; i < this.count; i++) {
      let one = mix(mix(mix(this.kindOf(i), wordAt(this.x, i)), wordAt(this.y, i)), wordAt(this.dx, i));
      one = mix(mix(one, wordAt(this.dy, i)), wordAt(this.owner, i));
      sum += mix(one, this.has(i, GRAZED) ? 1 : 0);
    }
    return mix(mix(start, this.count), sum);
  }

  transfer(cursor: Cursor): void {
    cursor.transfer(changetype<usize>(this) + offsetof<Pool>("count"), 4);
    const count = <usize>this.count;
    const apart = this.y - this.x;
    for (let i: usize = 0; i < WORD_ARRAYS; i++) cursor.transfer(this.x + i * apart, count << 2);
    cursor.transfer(this.kind, count);
    cursor.transfer(this.mark, count);
  }

  /** For a draft: points at the arrays of a snapshot. False if they are not all there, or `like` has no room for them. */
  read(reader: Reader, like: Pool): bool {
    if (!reader.copyTo(changetype<usize>(this) + offsetof<Pool>("count"), 4)) return false;
    const count = <u32>this.count;
    this.x = reader.take(count, 4);
    this.y = reader.take(count, 4);
    this.dx = reader.take(count, 4);
    this.dy = reader.take(count, 4);
    this.owner = reader.take(count, 4);
    this.kind = reader.take(count, 1);
    this.mark = reader.take(count, 1);
    return this.mark !== 0 && count <= <u32>like.capacity;
  }

  /** From a pool of the same capacity. */
  copy(source: Pool): void {
    this.count = source.count;
    const count = <usize>this.count;
    const apart = this.y - this.x;
    for (let i: usize = 0; i < WORD_ARRAYS; i++) memory.copy(this.x + i * apart, source.x + i * apart, count << 2);
    memory.copy(this.kind, source.kind, count);
    memory.copy(this.mark, source.mark, count);
  }
}
