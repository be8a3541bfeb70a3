import { vi } from "vitest";

/** Local storage that the page's modules see from now on. Returns its items. */
export function stubStorage(items: Record<string, string> = {}): Record<string, string> {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, value: string) {
      items[key] = value;
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
  return items;
}
