// A small level of our own in each format that the reader knows.
import { readFileSync } from "node:fs";

function nibbles(): string {
  const rows = Array.from({ length: 66 }, (_, y) => Array.from(y % 65 ? `┃${".".repeat(90)}┃` : "━".repeat(92)));
  const marks = { "▶": [5, 5], "▲": [80, 60], R: [20, 20, 70, 40], S: [30, 30], s: [40, 50], Q: [50, 10] };
  for (const [mark, at] of Object.entries(marks)) for (let i = 0; i < at.length; i += 2) rows[at[i + 1]][at[i]] = mark;
  return rows.map((row) => `${row.join("")}\n`).join("");
}

export const LEVEL_TEXTS = {
  own: readFileSync(new URL("../samples/format-1.txt", import.meta.url), "utf8"),
  plain: "############\n#          #\n#   ##     #\n#          #\n############\n",
  nsnake:
    "; A comment\n# Another\nname = Café\nauthor=Us\ndate=Today\n\nstart\n########\n#@  x  #\n#      #\n########\nend\n",
  nibbles: nibbles(),
};

// What version 1 of each way to hold a level looks like. Every later release must still read these.

export const SAMPLE_TEXT = `ouro level 1
name: 작은 정원
goal: 3
switches: wrap

map:
########
..>...*.
.A....A.
########
`;

export const SAMPLE_PACKED =
  "10038yy8tylfISS1LzVEw5MpLzE21Ungzb-KbuQ0KbxZMfTN7Ald6fmKOlYIxV3F5ZklyRmqxlUJ5UWIBF1duYoEVlzIUcOnp2enp6Wnpcek56unp6TnqIaQA0giqsdj";

export const SAMPLE_STORED = {
  "ouro.draft": JSON.stringify({
    version: 1,
    data: { id: "a1", tab: "t1", text: SAMPLE_TEXT, lonePortal: { x: 0, y: 1 } },
  }),
  "ouro.levels": JSON.stringify({
    version: 1,
    data: [{ keptAt: 1798190000000, id: "b2", name: "Lane", text: "ouro level 1\nname: Lane\n\nmap:\n>...\n....\n" }],
  }),
};
