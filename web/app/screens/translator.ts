// A browser's page translator swaps text nodes for <font> elements, and Preact would go on writing to the nodes that
// are gone. So each is put back, empty, beside its translation, which stays until the page next changes that element.

/** The words of each text node that a translation stands in for. */
const originals = new WeakMap<Node, string>();

function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    if (!originals.has(node)) originals.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

/** The translator sees the page's own words again, and translates them afresh. */
function dropTranslation(parent: Node | null): void {
  for (const node of [...(parent?.childNodes ?? [])]) {
    if (node.nodeName === "FONT") node.remove();
    if (originals.has(node)) node.nodeValue = originals.get(node) as string;
    originals.delete(node);
  }
}

/** Keeps a translated page up to date, until the returned function is called. */
export function watchTranslator(): () => void {
  const observer = new MutationObserver((records) => {
    const swaps = records.filter(({ addedNodes }) => [...addedNodes].some((node) => node.nodeName === "FONT"));
    const translated = new Set(swaps.map(({ target }) => target));
    for (const { type, target } of records) if (type === "characterData") originals.delete(target);
    // Last first, so that each node finds the neighbour that it had.
    for (const record of records.reverse()) {
      const { type, target } = record;
      if (translated.has(target)) putBack(record);
      else if (type === "childList") dropTranslation(target);
      else if (!translated.has(target.parentNode as Node)) dropTranslation(target.parentNode);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}
