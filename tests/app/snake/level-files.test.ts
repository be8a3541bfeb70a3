import { deflateRawSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { packLevel, unpackLevel } from "../../../web/app/snake/level-files.ts";
import { OuroError, parseLevel } from "../../../web/engine/index.ts";
import { LIMITS } from "../../../web/engine/limits.ts";
import { SAMPLE_PACKED, SAMPLE_TEXT } from "../../support/levels.ts";

const sample = parseLevel(SAMPLE_TEXT);

/** The link's format, written apart from the code under test. */
function wrap(deflated: Buffer) {
  const body = deflated.toString("base64url");
  const hash = [...Buffer.from(body)].reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  return `1${body.length.toString(36).padStart(4, "0")}${body}${hash.toString(36).padStart(7, "0")}`;
}

function noise(side: number) {
  let state = 1;
  const cell = () => {
    state = (state * 48271) % 0x7fffffff;
    return state % 2 ? "#" : ".";
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  return parseLevel(`ouro level 1\nmap:\n>${rows.join("\n").slice(1)}`);
}

describe("a packed level", () => {
  it("reads as it did when it was first shared", () => {
    expect(unpackLevel(SAMPLE_PACKED)).toEqual(sample);
    expect(unpackLevel(wrap(deflateRawSync(SAMPLE_TEXT)))).toEqual(sample);
  });

  it("holds the largest board, full of noise", () => {
    const level = noise(512);
    const packed = packLevel(level);
    expect(packed).toMatch(/^1[\w-]+[a-z0-9]$/);
    expect(JSON.stringify(unpackLevel(packed)) === JSON.stringify(level)).toBe(true);
  });

  it("survives what chat programs do", () => {
    const level = noise(160);
    const packed = packLevel(level);
    expect(packed).toMatch(/--/);
    for (const mangled of [
      `${packed}).`,
      `${packed} have a go!`,
      `${packed}%3E`,
      packed.replace(/.{60}/g, "$&\r\n> "),
      packed.replace(/.{60}/g, "$&%250A\u200b"),
      packed.replaceAll("_", "\\_"),
      packed.replaceAll("-", "%2D"),
      packed.replaceAll("--", "—"),
    ])
      expect(packLevel(unpackLevel(mangled))).toBe(packed);
  });

  it("says that it is cut short, wherever it is cut", () => {
    for (let length = 0; length < SAMPLE_PACKED.length; length++)
      expect(() => unpackLevel(SAMPLE_PACKED.slice(0, length))).toThrow(/cut short/);
  });

  it("says that it is altered, whichever character is changed", () => {
    for (let at = 1; at < SAMPLE_PACKED.length; at++) {
      const [before, after] = [SAMPLE_PACKED.slice(0, at), SAMPLE_PACKED.slice(at + 1)];
      expect(() => unpackLevel(before + (SAMPLE_PACKED[at] === "x" ? "y" : "x") + after)).toThrow(/altered/);
    }
    expect(() => unpackLevel("nonsense")).toThrow(/altered/);
    expect(() => unpackLevel(wrap(Buffer.from([255, 255, 255])))).toThrow(OuroError);
  });

  it("says that it is newer", () => {
    expect(() => unpackLevel(`2${SAMPLE_PACKED.slice(1)}`)).toThrow(/newer/);
  });

  it("is refused past its limits", () => {
    expect(() => unpackLevel("1".repeat(LIMITS.link.packedLength + 1))).toThrow(/200,000 characters/);
    const swollen = wrap(deflateRawSync(Buffer.alloc(LIMITS.link.levelBytes * 20, ".")));
    expect(() => unpackLevel(swollen)).toThrow(/1,000,000 bytes/);
  });
});
