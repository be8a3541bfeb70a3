/** xoshiro128**. Its output is part of the rules: a change would make every stored game play differently. */
@unmanaged
export class Random {
  private a: u32;
  private b: u32;
  private c: u32;
  private d: u32;

  seed(seed: u32): void {
    this.a = scramble(seed + GOLDEN);
    this.b = scramble(seed + GOLDEN * 2);
    this.c = scramble(seed + GOLDEN * 3);
    this.d = scramble(seed + GOLDEN * 4);
  }

  /** From all zeros it would give only zeros, and no seed leads there. */
  get isValid(): bool {
    return (this.a | this.b | this.c | this.d) !== 0;
  }

  @inline next(): u32 {
    const b = this.b;
    const c = this.c ^ this.a;
    const d = this.d ^ b;
    this.a ^= d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = rotl<u32>(d, 11);
    return rotl<u32>(b * 5, 7) * 9;
  }

  /** Uniform in 0 to `limit` − 1: draws past the limit are thrown away, since folding them back would be biased. */
  below(limit: u32): u32 {
    if (!ASC_NO_ASSERT) assert(limit > 0);
    const mask = u32.MAX_VALUE >> clz<u32>((limit - 1) | 1);
    let value = this.next() & mask;
    while (value >= limit) value = this.next() & mask;
    return value;
  }
}

const GOLDEN: u32 = 0x9e3779b9;

/** Different inputs give different outputs. */
export function scramble(input: u32): u32 {
  let value = (input ^ (input >> 16)) * 0x85ebca6b;
  value = (value ^ (value >> 13)) * 0xc2b2ae35;
  return value ^ (value >> 16);
}
