/** Long enough for any browser to have begun the download. */
const KEPT_MS = 60_000;

export function saveText(fileName: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
