/** The app's entries in the browser's history, and what each remembers of its screen. */

export interface Entry {
  id: number;
  /** The addresses of the app's entries behind this one, the nearest first. */
  trail: string[];
  /** It stands for something that covers the screen, such as a review. */
  covers?: boolean;
  /** How the screen was left. */
  kept: Record<string, unknown>;
}

/** Browsers keep about this many entries themselves. */
const LONGEST_TRAIL = 50;

/** A fragment as `#/a/b`, without what a site such as Facebook has added to it. */
export const addressOf = (url: string): string =>
  `#/${new URL(url).hash.replace(/^#\/?|\/*(\?.*)?$/g, "")}`;

/** Changes the address without a new entry for Back, and without showing another screen. */
export function replaceAddress(hash: string): void {
  if (hash !== location.hash) history.replaceState(history.state, "", hash);
}

/** A reload reads the entry before the page can write to it, so this cannot wait until then. */
export function keepForReload(kept: Entry["kept"]): void {
  history.replaceState({ ...(history.state as Entry), kept }, "");
}

export class History {
  /** An entry is left before it can be written to, so its latest state waits here. */
  readonly #entries = new Map<number, Entry>();
  #entry: Entry | undefined;

  get entry(): Entry {
    return this.#entry ?? this.arrive().entry;
  }

  /** Takes up the browser's present entry. `from` is the address that led to it. */
  arrive(from?: string): { entry: Entry; isReturn: boolean } {
    const stored = history.state as Entry | null;
    const isReturn = Boolean(stored?.trail);
    const entry = stored && isReturn ? (this.#entries.get(stored.id) ?? stored) : this.#next(from);
    this.#use(entry);
    this.save();
    return { entry, isReturn };
  }

  /** Makes the present entry a new visit to another address. */
  replace(address: string): void {
    const { trail } = this.entry;
    this.#use({ id: Math.random(), trail, kept: {} });
    history.replaceState(this.entry, "", address);
  }

  pushCover(): void {
    const { kept } = this.entry;
    this.#use({ ...this.#next(addressOf(location.href)), covers: true, kept });
    history.pushState(this.entry, "");
  }

  save(): void {
    history.replaceState(this.entry, "");
  }

  #next(from?: string): Entry {
    const trail = from && this.#entry ? [from, ...this.#entry.trail].slice(0, LONGEST_TRAIL) : [];
    return { id: Math.random(), trail, kept: {} };
  }

  #use(entry: Entry): void {
    const entries = this.#entries;
    entries.delete(entry.id);
    entries.set(entry.id, (this.#entry = entry));
    for (const id of entries.keys()) if (entries.size > LONGEST_TRAIL) entries.delete(id);
  }
}
