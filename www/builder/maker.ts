/** Makes puzzles for the series, and says how that is going. */

import { startingPegs } from "../engine/boards";
import { generate, type Order, UnmetOrder } from "../engine/generate";
import type { SetupSpec } from "../generated/types";
import { errorText } from "../words/errors";
import { type Entry, entryOf, type Series } from "./series";
import type { BuilderWords } from "./words";

export class Maker {
  /** Only while it works. */
  progress?: { made: number; count: number };
  /** What came of the last order. */
  outcome = { text: "", isProblem: false };
  #stop = new AbortController();
  /** The pegs of puzzles that were replaced, which must not come back. */
  readonly #rejected: string[][] = [];

  constructor(
    private readonly series: Series,
    private readonly t: BuilderWords,
    private readonly redraw: () => void,
  ) {}

  /** Adds to the series. If it is stopped or runs out, the puzzles made so far are kept. */
  async make(board: SetupSpec): Promise<void> {
    const { series, t } = this;
    const { level, unique } = series.settings;
    const count = Number(series.settings.count);
    if (series.room === 0) return this.#report(t("make.full"), true);
    if (!Number.isInteger(count) || count < 1 || count > series.room)
      return this.#report(t("make.badCount", { most: series.room }), true);
    series.add(...(await this.#run({ ...board, count, level: level || undefined, unique })));
  }

  /** The new puzzle has the old one's board, level and date. */
  async replace(entry: Entry): Promise<void> {
    const { board, holes, lattice } = entry.setup;
    const { level, unique } = entry;
    const [other] = await this.#run({ board, holes, lattice, count: 1, level, unique });
    if (!other) return;
    this.#rejected.push(startingPegs(entry.setup));
    this.series.change(entry, { ...other, title: undefined, ownFields: undefined });
  }

  stop(): void {
    this.#stop.abort();
  }

  async #run(order: Order): Promise<Entry[]> {
    const { series, t } = this;
    const seed = Number(series.settings.seed);
    let entries: Entry[] = [];
    if (this.progress) return entries;
    if (!Number.isSafeInteger(seed)) {
      this.#report(t("make.badSeed"), true);
      return entries;
    }
    const { signal } = (this.#stop = new AbortController());
    this.progress = { made: 0, count: order.count };
    this.outcome = { text: t("make.working"), isProblem: false };
    this.redraw();
    let problem = "";
    await generate(
      { ...order, seed },
      {
        signal,
        others: [...series.pegs, ...this.#rejected],
        onProgress: (made, count, puzzles) => {
          entries = puzzles.map((it) => entryOf(it, order.unique ?? false));
          this.progress = { made, count };
          this.redraw();
        },
      },
    ).catch((error: unknown) => {
      if (!signal.aborted) problem = this.#problemText(error, order);
    });
    this.progress = undefined;
    this.#report(problem || t("make.done", { count: entries.length }), problem !== "");
    return entries;
  }

  #problemText(error: unknown, { count }: Order): string {
    const { t } = this;
    if (!(error instanceof UnmetOrder)) return t("make.failed", { cause: errorText(t, error) });
    const remedies = error.relax.flatMap((it) => (it === "count" ? [] : t(`relax.${it}`)));
    const either = new Intl.ListFormat(t.language, { type: "disjunction" }).format(remedies);
    return t("make.unmet", { made: error.made, count, remedies: either });
  }

  #report(text: string, isProblem: boolean): void {
    this.outcome = { text, isProblem };
    this.redraw();
  }
}
