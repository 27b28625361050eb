/** Turns what is stored into text that only one private link can read, and back. */
export interface Cipher {
  lock(text: string): string;
  unlock(text: string): string;
}

const NO_CIPHER: Cipher = { lock: (text) => text, unlock: (text) => text };

/**
 * What one page keeps in the browser. Every site of one `owner.github.io` shares that storage, so `name` must tell the
 * campaign, and what is secret needs a `cipher`. Where storage is refused, things last as long as the page.
 */
export class Store<Kept extends object> {
  readonly #name: string;
  readonly #cipher: Cipher;
  #unsaved: Partial<Kept> | undefined;

  constructor(name: string, cipher = NO_CIPHER) {
    [this.#name, this.#cipher] = [`campaign-chronicle ${name}`, cipher];
  }

  /** Always afresh, since another tab may have written. */
  read(): Partial<Kept> {
    try {
      const stored = localStorage.getItem(this.#name);
      return this.#unsaved ?? (stored === null ? {} : (JSON.parse(this.#cipher.unlock(stored)) as Kept));
    } catch {
      return this.#unsaved ?? {};
    }
  }

  change(changes: (kept: Partial<Kept>) => Partial<Kept>): void {
    const before = this.read();
    const after = { ...before, ...changes(before) };
    try {
      localStorage.setItem(this.#name, this.#cipher.lock(JSON.stringify(after)));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = after;
    }
  }
}
