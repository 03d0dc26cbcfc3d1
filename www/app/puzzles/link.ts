/** Opens `#/s/<token>`, always beside the main round. */

import { find } from "../../engine/catalog";
import type { RoundSpec, SetupSpec } from "../../generated/types";
import type { Note } from "../../play/round-context";
import type { Screen } from "../services";
import { boardPath } from "./board-path";
import { type Context, withCatalog } from "./context";
import { playDaily } from "./daily";
import { playPuzzle } from "./puzzles";
import { sideBoard } from "./side-board";
import { spoilerWarning } from "./spoiler";

/** A board that someone else has drawn has its own screen, where it can be kept. */
function keepOffer({ app, t }: Context, setup: SetupSpec): Note | undefined {
  const run = (): void => void (location.hash = `#/boards/${boardPath(setup)}`);
  const actions = [{ label: t("keep.title"), run }];
  return setup.holes && { text: app.words("tip.start"), actions, quiet: true };
}

async function openRound(context: Context<"createBoard">, round: RoundSpec): Promise<Screen> {
  const { t } = context;
  const origin = find("writeLink", { round });
  // The sender's jumps stay out of the player's own round, and so out of the records.
  const [board, port] = await sideBoard(
    context,
    { setup: round.setup, slot: "link", origin },
    keepOffer(context, round.setup),
  );
  const screen = { content: board, fills: true, returns: true };
  if (round.jumps.length === 0) return { ...screen, title: t("link.position") };
  const watch = (): void => port.review({ ...round, fromStart: true });
  const yourTurn = { text: t("link.yourTurn"), actions: [{ label: t("link.watch"), run: watch }] };
  port.annotate(({ state }) => (state.history.length === 0 ? yourTurn : undefined));
  return { ...screen, title: t("link.replay"), onShown: watch };
}

export default withCatalog(async (context: Context<"createBoard" | "router" | "records">) => {
  // What a chat app takes along from the sentence around a link arrives percent-encoded.
  const token = context.path.join("").replace(/(%[\da-f]{2})+/gi, " ");
  const link = find("readLink", token);
  if ("puzzle" in link) return playPuzzle(context, link.puzzle);
  if ("daily" in link) return playDaily(context, find("daily", link.daily));
  return (await spoilerWarning(context, link.round)) ?? openRound(context, link.round);
});
