/** What these screens share: their words, the catalog, and one way to refuse a bad address. */

import { errorText } from "../../element/wording";
import { find, loadCatalog } from "../../engine/catalog";
import { EngineError } from "../../engine/wasm";
import type { BoardSpec, Solved } from "../../generated/types";
import { h } from "../../ui/dom";
import { loadMessages, type Messages } from "../../ui/messages";
import type { App } from "../app";
import type { Screen, ScreenMaker, Visit } from "../routes";
import { adoptStyles } from "../../ui/styles";
import { card, page } from "../widgets";
import styles from "./puzzles.css";

adoptStyles(styles);

export type Text = Messages<"puzzles">;

export interface Context extends Visit {
  t: Text;
}

/** A screen that only says why there is nothing to show. */
export function refusal({ app, t }: Context, reason: string): Screen {
  const resume = h("a", { class: "chip primary", href: "#/" }, app.t("menu.resume"));
  return { title: t("refused"), content: page(card(h("p", { class: "empty" }, reason)), resume) };
}

export function withCatalog(make: (context: Context) => Screen | Promise<Screen>): ScreenMaker {
  return async (visit) => {
    const { app } = visit;
    const [t] = await Promise.all([loadMessages("puzzles", app.t.language), loadCatalog()]);
    const context = { ...visit, t };
    try {
      return await make(context);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      return refusal(context, errorText(app.words, error));
    }
  };
}

let boards: BoardSpec[] | undefined;

export const allBoards = (): BoardSpec[] => (boards ??= find("boards", null));

export function boardNamed(value = "english"): BoardSpec {
  const board = allBoards().find(({ id }) => id === value);
  if (board) return board;
  const ids = allBoards().map(({ id }) => id);
  throw new EngineError({ code: "unknownBoard", value, allowed: ids.join(", ") });
}

export const holeNames = ({ holes }: BoardSpec): string[] => holes.map(({ name }) => name);

export const solvedByTag = (app: App): Map<string, Solved> =>
  new Map(app.library.ask("solved", null).map((solved) => [solved.tag, solved]));

/** Changes the address without a new entry for Back, and without showing another screen. */
export function replaceAddress(hash: string): void {
  history.replaceState(history.state, "", hash);
}
