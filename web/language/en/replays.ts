export const replays = {
  notHeld: "the replay was too long for a link, so open its file again",
};
