import { vi } from "vitest";

interface Database {
  readonly items: Map<string, unknown>;
  /** Refuses writes. */
  isFull?: boolean;
  /** Called at each moment at which a tab could close. */
  betweenTransactions?(): void;
}

/** The part of IndexedDB that the records use, over one store in memory. */
export function stubDatabase(database: Database = { items: new Map() }): Database {
  const { items } = database;
  const answer = (result: unknown) => {
    const request = { result, onsuccess() {} };
    queueMicrotask(() => request.onsuccess());
    return request;
  };
  const transaction = () => {
    database.betweenTransactions?.();
    const store = {
      transaction: { oncomplete() {} },
      get: (key: string) => answer(items.get(key)),
      getAll: () => answer([...items.values()]),
      getAllKeys: () => answer([...items.keys()]),
      delete: (key: string) => items.delete(key),
      put(value: unknown, key: string) {
        if (database.isFull) throw new DOMException("full", "QuotaExceededError");
        items.set(key, structuredClone(value));
      },
    };
    setImmediate(() => {
      database.betweenTransactions?.();
      store.transaction.oncomplete();
    });
    return { objectStore: () => store };
  };
  vi.stubGlobal("indexedDB", { open: () => answer({ transaction }) });
  return database;
}
