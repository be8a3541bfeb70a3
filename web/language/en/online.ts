export const online = {
  title: "Online",
};
