/** The element's dialogs that load on demand: the leaderboard, and a result to share. */

import { render } from "preact";
import { dateOf } from "../engine/tags";
import type { Snapshot } from "../generated/types";
import type { Account } from "../leaderboard/account";
import { Button } from "../ui/controls";
import { adoptStyles } from "../ui/styles";
import type { Messages, Words } from "../words/messages";
import { AccountForm } from "./account-form";
import { AccountFormView } from "./account-form-view";
import formStyles from "./account-form.css";
import { dailyQuery, RankingList } from "./ranking";
import { ShortRanking } from "./ranking-view";
import rankingStyles from "./ranking.css";
import { ShareBox } from "./share-box";
import { openSheet } from "./sheet";

/** The ranking that the round on the board belongs to, and the player's account. */
export function openLeaderboard(
  behind: HTMLElement,
  t: Words,
  account: Account,
  { tag, state }: Snapshot,
): void {
  const daily = dateOf({ tag: tag ?? "" });
  const table = daily ? dailyQuery(daily) : { board: state.board, goal: state.goal };
  const query = { ...table, assisted: `${state.assisted}`, limit: "5" };
  adoptStyles(formStyles + rankingStyles, behind.getRootNode() as ShadowRoot);
  openSheet(behind, account.t("title"), (sheet, close, closed) => {
    // If the name cannot be saved, the first Done leaves the dialog open to say why.
    const finish = (): void => void form.finish().then((isSaved) => isSaved && close());
    const redraw = (): void =>
      render(
        <>
          <h2>{account.t("title")}</h2>
          <ShortRanking t={t} ranking={ranking} />
          <AccountFormView form={form} />
          {/* Focus on the name would open a phone's keyboard. */}
          <Button
            class="chip primary"
            part="button"
            autofocus
            onClick={finish}
            children={account.t("done")}
          />
        </>,
        sheet,
      );
    const [form, ranking] = [
      new AccountForm(account, redraw),
      new RankingList(account, query, redraw),
    ];
    account.watchPublished(() => void ranking.load(), closed);
    void ranking.load();
  });
}

export function openResult(
  behind: HTMLElement,
  t: Messages<"puzzles" | "extras">,
  text: string,
): void {
  const title = t("daily.result");
  openSheet(behind, title, (sheet, close) =>
    render(
      <>
        <h2>{title}</h2>
        <ShareBox t={t} title={title} text={text} autofocus />
        <Button part="button" onClick={close} children={t("close")} />
      </>,
      sheet,
    ),
  );
}
