/** A module that is fetched when it is first needed, and is there without waiting from then on. */
export class Lazy<Module> {
  value: Module | undefined;
  readonly #fetch: () => Promise<Module>;

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  async load(): Promise<void> {
    this.value = await this.#fetch();
  }
}
