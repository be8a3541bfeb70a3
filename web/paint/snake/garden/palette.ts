// Ouro is gold: a golden snake and coral apples, warm against a cool night garden.

export const GARDEN = {
  night: "#0a1c20",
  lawn: ["#17494a", "#1a5150"],
  grass: "#27695f",
  petals: ["#5c9c93", "#8f93c9"],
  hedge: ["#0d2f31", "#134038", "#1b5743", "#27704f"],
  stone: { top: "#6b8f94", side: "#3d5d64", shine: "#8fb0b2" },
  shadow: "#03141659",
  /** The same shadow on the lawn, but opaque, so that strokes may overlap. */
  solidShadow: "#11383a",
  apple: { skin: "#ff5f56", shade: "#d63a45", shine: "#ffd0c2", leaf: "#7fdc7a", stem: "#8a5636" },
  eye: "#fffaf0",
  ink: "#14262b",
  mouth: "#7a1f33",
  tongue: "#ff6f7d",
  cream: "#fff6e0",
} as const;
