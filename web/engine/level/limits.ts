/** In bytes, or in characters if it comes as a string. The largest map fits twice over, even as UTF-16 with commas. */
export const LARGEST_LEVEL_FILE = 4 * 2 ** 20;
export const MOST_LINES = 10_000;
export const LONGEST_LINE = 16_384;
/** A name, an author or a hint. Here and in a line, a character is a code point. */
export const LONGEST_TEXT = 1000;
export const LARGEST_PAR = 1_000_000_000;
