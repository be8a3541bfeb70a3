/** The words of the page itself, whatever is played on it. */
export const site = {
  description: "Snake as it should feel, and a plane shooter: an arcade on WebAssembly.",
  language: "Language",
  automatic: "Automatic",
  languageNotLoaded: "That language could not be loaded. Check the connection and reload.",
  updateReady: "A new version of Ouro is ready.",
  update: "Update",
};
