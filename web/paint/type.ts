let known: { readonly lang: string; readonly family: string } | undefined;

/** A canvas font in the page's own type, whose families follow the language. */
export function fontOf(weight: number, size: number): string {
  const root = document.documentElement;
  if (known?.lang !== root.lang) known = { lang: root.lang, family: getComputedStyle(root).fontFamily };
  return `${weight} ${size}px ${known.family}`;
}
