const MULTIPLIER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

export const HASH_START: u64 = 0x6f75726f;

/** Folds one value into a running hash. Stored hashes depend on this, so it never changes. */
export function mix(hash: u64, value: u64): u64 {
  const product = (hash ^ value) * MULTIPLIER;
  return (product ^ (product >> 29)) + 1;
}

export function mixWords(start: u64, words: usize, count: u32): u64 {
  let hash = start;
  for (let i: u32 = 0; i < count; i++) hash = mix(hash, load<u32>(words + ((<usize>i) << 2)));
  return hash;
}

/** Notices damage to a run of bytes, at memory speed. Each step is reversible, so one changed word always shows. */
export function checksum(start: usize, size: usize): u64 {
  const end = start + size;
  let a = i32x4.splat(1);
  let b = i32x4.splat(2);
  let c = i32x4.splat(3);
  let d = i32x4.splat(4);
  let at = start;
  for (; end - at >= 64; at += 64) {
    a = stir(a, v128.load(at));
    b = stir(b, v128.load(at, 16));
    c = stir(c, v128.load(at, 32));
    d = stir(d, v128.load(at, 48));
  }
  let hash = mixLanes(mixLanes(mixLanes(mixLanes(<u64>size, a), b), c), d);
  for (; at < end; at++) hash = mix(hash, load<u8>(at));
  return hash;
}

function stir(state: v128, data: v128): v128 {
  const product = i32x4.mul(v128.xor(state, data), i32x4.splat(0x2c1b3c6d));
  return v128.xor(product, i32x4.shr_u(product, 15));
}

function mixLanes(hash: u64, lanes: v128): u64 {
  return mix(mix(hash, i64x2.extract_lane(lanes, 0)), i64x2.extract_lane(lanes, 1));
}
