export const unfinished = {
  title: "Unfinished games",
  kept: "Your unfinished game is kept. Find it under Records.",
  differs: "its replay does not lead to where it was left",
  setAside: (reason: string): string => `it was left unfinished, and is now set aside, since ${reason}`,
  continue: "Continue",
  discard: "Discard",
  confirm: "Discard this game? Its score counts, but it cannot be continued.",
  keep: "Keep",
};
