/** `#/round/<origin>` plays on in a round that has no screen of its own, such as a retry. */

import { portOf } from "../../element/port";
import type { Screen } from "../services";
import { type Context, refusal, withCatalog } from "./context";
import { roundName } from "./names";

async function round(context: Context<"createBoard">): Promise<Screen> {
  const { app, path } = context;
  const board = app.createBoard();
  const port = await portOf(board);
  port.open({ setup: {}, slot: "link", origin: path[0] });
  const { setup, canRedo, state } = port.snapshot;
  const isGone = state.history.length === 0 && !canRedo && !state.assisted;
  if (isGone) return refusal(context, app.t("review.gone"));
  const title = roundName(context, { setup, tag: null });
  return { title, content: board, fills: true, parent: "#/scores", returns: true };
}

export default withCatalog(round);
