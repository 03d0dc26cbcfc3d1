/** Puzzles gathered for paper, and the pages that they print as. */

import { drawStill } from "../board/still";
import { find } from "../engine/catalog";
import type { SetupSpec } from "../generated/types";
import { button, fill, h, icon, svg } from "../ui/dom";
import { CLOSE } from "../ui/icons";
import { goalText } from "../words/round";
import { pictureOf, startOf } from "./pictures";
import type { Answer } from "./puzzle";
import { type BuilderWords, loadBuilderWords } from "./words";

export interface Entry extends Answer {
  setup: SetupSpec;
}

/** The sheet outlasts a visit to the editor, for the next puzzle. */
const KEY = "peg-solitaire-builder:sheet";

const tokenOf = ({ setup }: Entry): string => find("writeLink", { round: { setup, jumps: [] } });

function isSound(entry: Entry): boolean {
  try {
    return Boolean(tokenOf(entry));
  } catch {
    return false;
  }
}

function storedEntries(): Entry[] {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? "[]") as Entry[]).filter(isSound);
  } catch {
    return [];
  }
}

export class PrintSheet {
  readonly list = h("ol", { class: "card gathered" });
  /** Shown only on paper. */
  readonly paper = h("div", { class: "paper" });
  readonly #words: BuilderWords;
  readonly #onChange: () => void;
  #entries = storedEntries();
  #current: Entry | undefined;
  #language = "";
  #printedWords: BuilderWords;

  constructor(words: BuilderWords, onChange: () => void) {
    this.#words = this.#printedWords = words;
    this.#onChange = onChange;
    addEventListener("storage", ({ key }) => key === KEY && this.#show(storedEntries()));
    this.#list();
  }

  get canAdd(): boolean {
    const current = this.#current;
    return current !== undefined && !this.#entries.map(tokenOf).includes(tokenOf(current));
  }

  get canPrint(): boolean {
    return this.#printed.length > 0;
  }

  /** The puzzle on show, which is the whole sheet until one is added. */
  offer(entry: Entry | undefined): void {
    this.#current = entry;
    this.#layOut();
  }

  /** The readers' language, or none for the builder's own. */
  async printIn(language: string): Promise<void> {
    if (language === this.#language) return;
    this.#language = language;
    const words = language ? await loadBuilderWords(language) : this.#words;
    if (language !== this.#language) return;
    this.#printedWords = words;
    this.#layOut();
  }

  add(): void {
    if (this.#current && this.canAdd) this.#keep([...this.#entries, this.#current]);
  }

  get #printed(): Entry[] {
    return this.#entries.length > 0 || !this.#current ? this.#entries : [this.#current];
  }

  #keep(entries: Entry[]): void {
    try {
      localStorage.setItem(KEY, JSON.stringify(entries));
    } catch {
      // It then lasts as long as the page.
    }
    this.#show(entries);
  }

  #show(entries: Entry[]): void {
    this.#entries = entries;
    this.#list();
    this.#onChange();
  }

  #list(): void {
    const { t, app, puzzles } = this.#words;
    const row = (entry: Entry, index: number): HTMLElement => {
      const start = startOf(entry.setup);
      const place = index + 1;
      const onclick = (): void => {
        this.#keep(this.#entries.filter((it) => it !== entry));
        this.list.parentElement?.querySelector<HTMLElement>("button")?.focus();
      };
      const pegs = app("scores.pegs", { count: start.state.pegs.length });
      return h(
        "li",
        { class: "row" },
        h("b", {}, `${place}`),
        drawStill<SVGElement>(svg, pictureOf(start)),
        h("span", { class: "caption" }, `${pegs} · ${puzzles("par", { count: entry.par })}`),
        button(
          { class: "round", "aria-label": t("sheet.remove", { place }), onclick },
          icon(CLOSE),
        ),
      );
    };
    fill(this.list, ...this.#entries.map(row));
    this.list.hidden = this.#entries.length === 0;
  }

  #layOut(): void {
    const { t, app, puzzles, words } = this.#printedWords;
    this.paper.lang = t.language;
    const entries = this.#printed;
    const figure = ({ setup, par }: Entry, index: number): HTMLElement => {
      const start = startOf(setup);
      return h(
        "figure",
        {},
        drawStill<SVGElement>(svg, pictureOf(start), { plain: true, coordinates: true }),
        h(
          "figcaption",
          {},
          h("b", {}, `${index + 1}. ${puzzles("par", { count: par })}`),
          goalText(words, start),
        ),
      );
    };
    const answer = ({ text, par }: Entry): HTMLElement =>
      h(
        "li",
        {},
        ...text.split(" ").flatMap((move) => [h("span", {}, move), " "]),
        `(${words("result.moves", { count: par })})`,
      );
    fill(this.paper);
    if (entries.length === 0) return;
    this.paper.append(
      h("h1", {}, app("name")),
      h("p", {}, `${t("sheet.rules")} ${puzzles("par.move")}`),
      h("div", {}, ...entries.map(figure)),
      h("section", {}, h("h1", {}, t("sheet.solutions")), h("ol", {}, ...entries.map(answer))),
    );
  }
}
