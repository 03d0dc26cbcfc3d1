/** The puzzles that an editor has gathered, with their dates, and the pack that they make. */

import { startingPegs, startToken } from "../engine/boards";
import { MOST_PUZZLES, schedule } from "../engine/generate";
import type { Difficulty, Level, MadePuzzle, SetupSpec } from "../generated/types";
import type { Kept } from "./kept";
import type { Answer } from "./verdict";

export interface Entry extends Answer {
  setup: SetupSpec;
  /** Only a pack that was written by hand gives one. */
  title?: string;
  /** The editor's own fields in such a pack, each as JSON text. */
  ownFields?: string[];
  level?: Level;
  /** Whether it is known to have one solution. */
  unique?: boolean;
  /** Set for this puzzle alone. It stays with the puzzle, whatever its place. */
  date?: string;
}

/** As they were typed. */
const FIRST_SETTINGS = {
  title: "",
  /** Of a pack that was opened, as for an entry. */
  ownFields: [] as string[],
  count: "7",
  board: "english",
  level: "" as Level | "",
  unique: false,
  seed: "",
  from: "",
  every: "7",
  address: "",
  /** The snippet's class and storage key. It never changes, so that readers keep their ticks. */
  id: "",
};
export type Settings = typeof FIRST_SETTINGS;
/** What a pack holds beside its puzzles. */
export type Head = Pick<Settings, "title" | "ownFields">;

export const FILE_NAME = "puzzles.json";

/** No two snippets share a class or a storage key. */
export const newId = (): string => `pegs-${Math.random().toString(36).slice(2, 8)}`;

export const entryOf = (made: MadePuzzle, unique: boolean): Entry => {
  const { level, par, solution, ...setup } = made;
  return { setup: { ...setup, goal: "hard" }, text: solution, par, exact: true, level, unique };
};

/** Works something out once for each object, since a long series is drawn again at every change. */
export function once<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

const tokenOf = once(startToken);

function isReadable(entry: Entry): boolean {
  try {
    return Boolean(tokenOf(entry.setup));
  } catch {
    return false;
  }
}

export class Series {
  entries: Entry[] = [];
  settings = FIRST_SETTINGS;
  /** The list as it was before its last change. */
  #before?: Entry[];
  /** The settings that went with it, if that change was to open a pack or to remove all. */
  #settingsBefore?: Partial<Settings>;

  constructor(
    private readonly kept: { entries: Kept<Entry[]>; settings: Kept<Settings> },
    private readonly redraw: () => void,
  ) {
    this.read();
  }

  read(): void {
    const stored = this.kept.entries.read();
    this.entries = Array.isArray(stored) ? stored.filter(isReadable) : [];
    const fresh = { id: newId(), seed: String(Math.floor(Math.random() * 100_000)) };
    this.settings = { ...FIRST_SETTINGS, ...fresh, ...this.kept.settings.read() };
    this.#before = undefined;
  }

  set(changes: Partial<Settings>): void {
    this.kept.settings.write((this.settings = { ...this.settings, ...changes }));
    this.redraw();
  }

  get room(): number {
    return MOST_PUZZLES - this.entries.length;
  }

  get pegs(): string[][] {
    return this.entries.map(({ setup }) => startingPegs(setup));
  }

  canAdd({ setup }: Entry): boolean {
    return this.room > 0 && !this.entries.some((it) => tokenOf(it.setup) === tokenOf(setup));
  }

  add(...entries: Entry[]): void {
    const added = entries.filter((it) => this.canAdd(it)).slice(0, this.room);
    if (added.length > 0) this.#keep([...this.entries, ...added]);
  }

  /** A puzzle is known by its setup, which outlasts such changes. */
  change({ setup }: Entry, changes: Partial<Entry>): void {
    const apply = (it: Entry): Entry => (it.setup === setup ? { ...it, ...changes } : it);
    this.#keep(this.entries.map(apply));
  }

  /** Not a change that Undo takes back. */
  grade({ setup }: Entry, { level, unique }: Difficulty): void {
    this.#write(this.entries.map((it) => (it.setup === setup ? { ...it, level, unique } : it)));
    this.redraw();
  }

  move(entry: Entry, by: -1 | 1): void {
    const [entries, place] = [[...this.entries], this.entries.indexOf(entry)];
    if (place < 0 || !entries[place + by]) return;
    entries.splice(place + by, 0, ...entries.splice(place, 1));
    this.#keep(entries);
  }

  remove(entry: Entry): void {
    this.#keep(this.entries.filter((it) => it !== entry));
  }

  /** Puts a pack in place of the list. Its puzzles have their own dates, so the schedule goes. */
  open(head: Head, entries: Entry[]): void {
    this.#keep(entries, { ...head, from: "" });
  }

  clear(): void {
    if (this.entries.length > 0) this.#keep([], { ownFields: [] });
  }

  get canUndo(): boolean {
    return this.#before !== undefined;
  }

  undo(): void {
    if (!this.#before) return;
    this.settings = { ...this.settings, ...this.#settingsBefore };
    this.#write(this.#before);
    this.#before = undefined;
    this.redraw();
  }

  /** Each puzzle's date, where it has one. `undefined` if the schedule makes no sense. */
  get dates(): (string | undefined)[] | undefined {
    const { from, every } = this.settings;
    const own = this.entries.map(({ date }) => (date ? { date } : {}));
    try {
      return (from ? schedule(own, from, Number(every)) : own).map(({ date }) => date);
    } catch {
      return undefined;
    }
  }

  /** The pack, with a line for each puzzle so that it is easy to edit by hand. */
  get file(): string {
    const { dates, settings } = this;
    const lines = this.entries.map(({ title, setup, level, par, text, ownFields = [] }, place) => {
      const goal = setup.goal === "hard" ? undefined : setup.goal;
      const known = JSON.stringify({
        title,
        date: dates?.[place],
        ...setup,
        goal,
        level,
        par,
        solution: text,
      });
      return `{${[known.slice(1, -1), ...ownFields].join(",")}}`;
    });
    const title = settings.title.trim();
    const fields = [...(title ? [`"title": ${JSON.stringify(title)}`] : []), ...settings.ownFields];
    const head = fields.map((it) => `  ${it},\n`).join("");
    return `{\n${head}  "puzzles": [\n    ${lines.join(",\n    ")}\n  ]\n}\n`;
  }

  #keep(entries: Entry[], changes: Partial<Settings> = {}): void {
    this.#before = this.entries;
    const changed = Object.entries(this.settings).filter(([name]) => name in changes);
    this.#settingsBefore = Object.fromEntries(changed);
    this.settings = { ...this.settings, ...changes };
    this.#write(entries);
    this.redraw();
  }

  #write(entries: Entry[]): void {
    this.kept.entries.write((this.entries = entries));
    this.kept.settings.write(this.settings);
  }
}
