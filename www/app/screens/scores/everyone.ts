/** One ranking of the shared leaderboard, a page at a time. */

import type { Account } from "../../../leaderboard/account";
import { type Ranking, type Score, serverErrorText } from "../../../leaderboard/server";
import { button, fill, h } from "../../../ui/dom";
import type { Needs } from "../../services";
import { caption, card, leadingRow } from "../../widgets";
import { movesFigure, rankFigure, resultText } from "./rows";

function scoreRow(app: Needs, { t }: Account, score: Score, isOwn: boolean): HTMLElement {
  const name = h("span", {}, h("bdi", {}, score.name), isOwn && ` ${t("you")}`);
  const row = leadingRow(
    { href: `#/watch/${score.id}` },
    rankFigure(app, score.rank),
    caption(name, resultText(app, score)),
    movesFigure(app, score),
  );
  return h("li", { class: isOwn && "own", "data-id": score.id }, row);
}

/** The pages of a ranking that have been loaded. */
export interface Loaded extends Ranking {
  /** Where the next page begins, if there is one. */
  offset?: number;
}

/** `kept` holds what is on show, so that the list can come back as it was left. */
export function sharedRanking(
  app: Needs,
  account: Account,
  query: Record<string, string>,
  kept: { loaded?: Loaded },
  signal: AbortSignal,
): HTMLElement {
  const { t, server } = account;
  const list = h("ol", { class: "card", hidden: true });
  const rest = h("div", { class: "stack" });
  const status = h("p", { class: "note", role: "status" }, t("loading"));

  const show = ({ scores, players, you, offset }: Loaded): void => {
    fill(list, ...scores.map((score) => scoreRow(app, account, score, score.id === you?.id)));
    list.hidden = scores.length === 0;
    const waiting = account.view.waiting.length;
    status.textContent = [
      players > 0 && t("players", { count: players }),
      waiting > 0 && t("outbox", { count: waiting }),
    ]
      .filter(Boolean)
      .join(" · ");
    const isListed = scores.some(({ id }) => id === you?.id);
    fill(
      rest,
      players === 0 && card(h("p", { class: "empty" }, t("none"))),
      offset !== undefined &&
        button({ class: "chip", onclick: () => void load(offset, scores) }, app.t("scores.more")),
      you && !isListed && h("ul", { class: "card" }, scoreRow(app, account, you, true)),
    );
  };
  let latest = 0;
  async function load(offset = 0, before: Score[] = []): Promise<void> {
    const request = ++latest;
    status.textContent = t("loading");
    try {
      const page = await server.ranking({ ...query, offset: String(offset) }, account.view.player);
      if (request !== latest || signal.aborted) return;
      // A new score can push a row onto the next page.
      const fresh = page.scores.filter(({ id }) => !before.some((it) => it.id === id));
      const end = offset + page.scores.length;
      const next = end > offset && end < page.players ? end : undefined;
      show((kept.loaded = { ...page, scores: [...before, ...fresh], offset: next }));
      if (offset > 0) list.children[before.length]?.querySelector("a")?.focus();
    } catch (error) {
      if (request !== latest) return;
      status.textContent = serverErrorText(t, error);
      const onclick = (): void => void load(offset, before);
      fill(rest, button({ class: "chip", onclick }, app.words("load.retry")));
    }
  }
  account.watchPublished(() => void load(), signal);
  if (kept.loaded) show(kept.loaded);
  else void load();
  return h("div", { class: "stack" }, list, rest, status);
}
