/** `#/review/<id>` reviews a past round, and `#/watch/<id>` one from the shared leaderboard. */

import type { AppPort, Reviewed } from "../../../element/port";
import { Server, serverErrorText } from "../../../leaderboard/server";
import { loadMessages } from "../../../words/messages";
import { type App, type Screen, Unavailable, type Visit } from "../../shell/screen";
import { warnOfSpoiler } from "../../widgets/daily";
import { decodeId, roundAddress } from "../../widgets/links";

export type Review = Screen & { board: AppPort };

const UNDER_SCORES = { parent: "#/scores" };

/** Retry leads to the screen where such a round is played, and leaves the main round alone. */
async function reviewOf(app: App, title: string, id: string, round: Reviewed): Promise<Review> {
  const board = await app.createBoard();
  await board.loadReview();
  const { slot = "link" } = round;
  const retry = { ...round, slot, origin: slot === "link" ? `retry-${id}` : undefined };
  const leave = (isRetry: boolean): void =>
    isRetry ? app.router.replace(roundAddress(retry)) : app.router.up();
  const onShown = (): void => board.review(retry, leave);
  return { title, board, layout: "board", ...UNDER_SCORES, onShown };
}

export async function openReview({ app, t, records, path }: Visit): Promise<Review> {
  const [id = ""] = path;
  const title = t("tool.review");
  const row = records.ask("round", decodeId(id));
  if (!row) throw new Unavailable(t("review.gone"), { title, parent: "#/scores", actions: [] });
  const { setup, jumps, tag, slot, elapsedMs } = row;
  return reviewOf(app, title, id, { setup, jumps, tag: tag ?? undefined, slot, elapsedMs });
}

export async function openWatch(visit: Visit): Promise<Review> {
  const { app, t } = visit;
  const [id = ""] = visit.path;
  const server = new Server((await app.leaderboard) ?? "./");
  const { name, setup, jumps } = await server.round(id).catch(async (error: unknown) => {
    const reason = serverErrorText(await loadMessages("leaderboard", t.language), error);
    const actions = [{ label: t("load.retry"), run: () => app.router.reopen() }];
    throw new Unavailable(reason, { ...UNDER_SCORES, title: t("menu.scores"), actions });
  });
  await warnOfSpoiler(visit, { setup, jumps });
  return reviewOf(app, name, `shared-${id}`, { setup, jumps, fromStart: true });
}
