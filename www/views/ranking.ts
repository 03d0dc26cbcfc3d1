/** The top of one ranking, and the player's own place in it. */

import type { Account } from "../leaderboard/account";
import { type Ranking, type Score, serverErrorText } from "../leaderboard/server";
import { button, fill, h } from "../ui/dom";
import { clockText, type Words } from "../words/messages";

export { default as rankingStyles } from "./ranking.css";

const ROWS = 5;

/** It follows the account, whose name and scores it shows, until `signal` aborts. */
export function shortRanking(
  account: Account,
  words: Words,
  query: Record<string, string>,
  signal: AbortSignal,
): HTMLElement {
  const { t, server } = account;
  const root = h("div", { class: "ranking" }, h("p", {}, t("loading")));
  const row = (score: Score, isOwn: boolean): HTMLElement => {
    const result = score.perfect ? t("row.perfect") : t("row.pegs", { count: score.pegsLeft });
    return h(
      "li",
      { class: isOwn && "own" },
      h("b", {}, words("number", { count: score.rank })),
      " ",
      h("span", {}, h("bdi", {}, score.name), isOwn && ` ${t("you")}`),
      " ",
      h("small", {}, `${result} · ${clockText(score.elapsedMs)}`),
    );
  };
  const show = ({ scores, players, you }: Ranking): void => {
    const rows = !you || scores.some(({ id }) => id === you.id) ? scores : [...scores, you];
    const about = [
      players > 0 ? t("players", { count: players }) : t("none"),
      query.assisted === "true" && words("result.assisted"),
    ];
    fill(
      root,
      players > 0 && h("ol", {}, ...rows.map((score) => row(score, score.id === you?.id))),
      h("p", {}, about.filter(Boolean).join(" · ")),
    );
  };
  let latest = 0;
  const load = async (): Promise<void> => {
    const request = ++latest;
    try {
      const ranking = await server.ranking({ ...query, limit: `${ROWS}` }, account.view.player);
      if (request === latest) show(ranking);
    } catch (error) {
      const retry = { class: "chip", part: "button", onclick: () => void load() };
      if (request === latest)
        fill(root, h("p", {}, serverErrorText(t, error)), button(retry, words("load.retry")));
    }
  };
  account.watchPublished(() => void load(), signal);
  void load();
  return root;
}
