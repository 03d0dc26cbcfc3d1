/** The figures and the ladder: their list, and the screen that plays one. */

import { find } from "../../engine/catalog";
import type { PuzzleSpec, Solved } from "../../generated/types";
import { h } from "../../ui/dom";
import type { Screen } from "../services";
import { onStale } from "../stale";
import { caption, card, leadingRow, page, section } from "../widgets";
import { type Context, type Text, withCatalog } from "./context";
import { playDaily } from "./daily";
import { dateOf } from "../../words/dates";
import { medal } from "./medal";
import { puzzleName } from "./names";
import { setupPicture, startingPegs } from "./picture";
import { puzzleBoard } from "./side-board";

function tile(t: Text, puzzle: PuzzleSpec, solved?: Solved): HTMLElement {
  const link = h(
    "a",
    { class: "tile", href: `#/puzzles/${puzzle.id}` },
    setupPicture(puzzle.setup),
    caption(puzzleName(t, puzzle.id), t("par", { count: puzzle.par })),
    h("small", {}, t(`level.${puzzle.level}` as "level.0")),
    medal(t, puzzle, solved),
  );
  return h("li", {}, link);
}

async function list({ app, t, signal }: Context<"records" | "router">): Promise<Screen> {
  onStale(() => void app.router.show(), signal);
  const progress = (await app.records()).ask("progress", null);
  const solved = new Map(progress.solved.map((it) => [it.tag, it]));
  const [figures, ladder] = [find("figures", null), find("ladder", null)];
  const group = (title: string, puzzles: PuzzleSpec[]): HTMLElement => {
    const count = puzzles.filter(({ tag }) => solved.has(tag)).length;
    return section(
      title,
      h("p", { class: "note" }, t("puzzles.progress", { count, total: puzzles.length })),
      h("ul", { class: "tiles" }, ...puzzles.map((it) => tile(t, it, solved.get(it.tag)))),
    );
  };
  const next = [...ladder, ...figures].find(({ tag }) => !solved.has(tag));
  const size = (puzzle: PuzzleSpec): string =>
    app.t("scores.pegs", { count: startingPegs(puzzle.setup).length });
  return {
    title: t("puzzles"),
    content: page(
      next &&
        card(
          leadingRow(
            { href: `#/puzzles/${next.id}` },
            setupPicture(next.setup),
            caption(t("puzzles.next"), `${puzzleName(t, next.id)} · ${size(next)}`),
          ),
        ),
      h("p", { class: "note" }, t("puzzles.key")),
      group(t("figures"), figures),
      group(t("ladder"), ladder),
    ),
  };
}

export async function playPuzzle(
  context: Context<"createBoard" | "router" | "records">,
  id: string,
): Promise<Screen> {
  const { app, t } = context;
  const puzzle = find("puzzle", id);
  if (dateOf(puzzle)) return playDaily(context, puzzle);
  const all = [...find("figures", null), ...find("ladder", null)];
  const next = all[all.findIndex((it) => it.id === puzzle.id) + 1];
  const share = (): void => {
    location.hash = `#/share/${find("writeLink", { puzzle: puzzle.id })}`;
  };
  // Back then leads to the list, not through every puzzle on the way.
  const goOn = (): void => (next ? app.router.replace(`#/puzzles/${next.id}`) : app.router.up());
  return {
    title: `${puzzleName(t, puzzle.id)} · ${t("par", { count: puzzle.par })}`,
    content: await puzzleBoard(context, puzzle, "puzzle", {
      atStart: [{ label: t("share.send"), run: share }],
      afterWin: [{ label: t(next ? "puzzles.next" : "puzzles"), run: goOn, primary: true }],
    }),
    fills: true,
    parent: "#/puzzles",
  };
}

export default withCatalog((context: Context<"records" | "createBoard" | "router">) => {
  const [id] = context.path;
  return id ? playPuzzle(context, id) : list(context);
});
