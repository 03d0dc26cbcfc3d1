/** Passing a result on. Its link challenges whoever opens it to the same game. */

import { find, loadCatalog } from "../../engine/catalog";
import type { Records } from "../../engine/records";
import { dateOf } from "../../engine/tags";
import type { ResultSpec, ScoreRow, Snapshot } from "../../generated/types";
import { type Note, playedRound } from "../../play/round-context";
import { streakUpTo } from "../../play/streak";
import { SHARE } from "../../ui/share-icons";
import { shareOr } from "../../ui/share-sheet";
import type { AppWords } from "../../words/app";
import { dailyResultText } from "../../words/daily-result";
import { figuresText } from "../../words/duel";
import { dotted, roundName } from "../../words/names";
import type { App } from "../shell/screen";
import { linkUrl, type Offer } from "./links";

export function resultOnBoard(snapshot: Snapshot): ResultSpec {
  const { elapsedMs, assisted } = snapshot.state;
  return { round: playedRound(snapshot), tag: snapshot.tag, elapsedMs, assisted };
}

export function resultOfRow({ setup, jumps, tag, elapsedMs, table }: ScoreRow): ResultSpec {
  return { round: { setup, jumps }, tag, elapsedMs, assisted: table.assisted };
}

/** A line for a chat, which names no jump, and the link. */
export function resultOffer(t: AppWords, records: Records, result: ResultSpec): Offer {
  const figures = find("figures", result);
  const date = dateOf(result);
  const dailyLine = (): string => {
    const streak = streakUpTo(date, records.ask("progress", null));
    return dailyResultText(t, { ...figures, name: t("name"), puzzle: find("daily", date), streak });
  };
  const otherLine = (): string => {
    const game = roundName(t, { ...result, ...result.round }, records.ask("shelf", null).boards);
    const mark = figures.perfect ? "🏆" : figures.won ? "🟢" : "⚪";
    return dotted(t("name"), game, `${mark} ${figuresText(t, figures)}`);
  };
  const line = date && figures.won ? dailyLine() : otherLine();
  const text = `${line}\n${t("duel.dare")} ${linkUrl({ result })}`;
  return { title: t("daily.result"), about: t("daily.result.about"), text };
}

/**
 * The Share button of a round that has been played to its end. It opens the device's share sheet,
 * or else the page at `address`, which by default shows the text to copy.
 */
export function shareButton(app: App, snapshot: Snapshot, address?: string): Note["share"] {
  if (!snapshot.ending || snapshot.state.history.length === 0) return undefined;
  const result = resultOnBoard(snapshot);
  const share = async (): Promise<void> => {
    const [records] = await Promise.all([app.records(), loadCatalog()]);
    await shareOr(resultOffer(app.t, records, result).text, () =>
      app.router.go(address ?? `#/share/${find("writeLink", { result })}`),
    );
  };
  // That screen needs the same downloads, so it says that they have failed and offers to try again.
  const run = (): unknown => share().catch(() => app.router.go("#/share"));
  return { label: app.t("share.send"), icon: SHARE, run };
}
