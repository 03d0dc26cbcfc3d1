/** The review of a round from the list of past rounds. */

import { portOf, type Reviewed } from "../../element/port";
import { h } from "../../ui/dom";
import { roundAddress, taggedAs } from "../puzzles/names";
import type { Needs, Screen, Visit } from "../services";
import { page } from "../widgets";

/** A retry moves on to where such a round is played, and leaves the main round alone. */
export async function reviewScreen(
  app: Needs<"createBoard" | "router">,
  title: string,
  name: string,
  round: Reviewed,
): Promise<Screen> {
  const board = app.createBoard();
  const port = await portOf(board);
  await port.loadReview();
  const tag = round.tag ?? null;
  const [slot = "link"] = taggedAs(tag) ?? [];
  const origin = slot === "link" ? `retry-${name}` : undefined;
  const address = roundAddress({ slot, tag, origin: origin ?? null });
  const leave = (isRetry: boolean): void =>
    isRetry ? app.router.replace(address) : app.router.up();
  const onShown = (): void => port.review({ ...round, slot, origin }, leave);
  return { title, content: board, fills: true, parent: "#/scores", returns: true, onShown };
}

export default async function review({
  app,
  path: [id = ""],
}: Visit<"records" | "createBoard" | "router">): Promise<Screen> {
  const title = app.words("tool.review");
  // Unlike `decodeURIComponent`, this does not throw at a stray percent sign.
  const row = (await app.records()).ask("round", new URLSearchParams(`id=${id}`).get("id") ?? "");
  if (!row) return { title, content: page(h("p", {}, app.t("review.gone"))), parent: "#/scores" };
  const { setup, jumps, tag, elapsedMs } = row;
  return reviewScreen(app, title, id, { setup, jumps, tag: tag ?? undefined, elapsedMs });
}
