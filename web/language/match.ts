/** A tag's language and script, with the script inferred: `zh-CN` is `zh-Hans`, and `zh-TW` is `zh-Hant`. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/** The offered tag that serves the earliest of the wanted ones. */
export function matchLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  return wanted
    .map(writingOf)
    .map((writing) => offered.find((tag) => writingOf(tag) === writing))
    .find(Boolean);
}
