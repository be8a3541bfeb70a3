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
