/** The review of a round from the list of past rounds. */

import type { Reviewed } from "../../element/coach/reviewer";
import { tableOf } from "../../element/peg-solitaire";
import { h } from "../../ui/dom";
import { type App, createBoard } from "../app";
import type { Screen, Visit } from "../routes";
import { STORAGE_KEY } from "../stored";
import { page } from "../widgets";

/** A retry is played here, in a slot of its own, which leaves the main round alone. */
export async function reviewScreen(app: App, title: string, round: Reviewed): Promise<Screen> {
  const board = createBoard({ ...app.boardAttributes(), "storage-key": STORAGE_KEY });
  const table = await tableOf(board);
  table.send({ open: { setup: round.setup, slot: "link" } });
  const onShown = (): void => void table.review(round, () => app.router.back());
  return { title, content: board, fills: true, parent: "#/scores", onShown };
}

export default function review({ app, path: [id] }: Visit): Screen | Promise<Screen> {
  const title = app.words("tool.review");
  const row = app.library.ask("history", null).find((it) => it.id === id);
  if (row) return reviewScreen(app, title, { setup: row.setup, jumps: row.jumps });
  return { title, content: page(h("p", {}, app.t("review.gone"))), parent: "#/scores" };
}
