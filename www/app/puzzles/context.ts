/** What these screens share: their words, the catalog, and one way to refuse a bad address. */

import { errorText } from "../../words/errors";
import { find, loadCatalog } from "../../engine/catalog";
import { EngineError } from "../../engine/wasm";
import type { BoardSpec, KeptBoard, SetupSpec } from "../../generated/types";
import { h } from "../../ui/dom";
import { loadMessages, type Messages } from "../../words/messages";
import type { Screen, Service, Visit } from "../services";
import { adoptStyles } from "../../ui/styles";
import { card, page } from "../widgets";
import styles from "./puzzles.css";

adoptStyles(styles);

export type Text = Messages<"puzzles">;

export interface Context<Name extends Service = never> extends Visit<Name> {
  t: Text;
  /** The player's own boards, on a screen that names rounds. */
  shelf?: KeptBoard[];
}

/** A screen that only says why there is nothing to show, and what to do `instead`. */
export function refusal({ app, t }: Context, reason: string, instead?: HTMLElement): Screen {
  const resume = h(
    "a",
    { class: instead ? "chip" : "chip primary", href: "#/" },
    app.t("menu.resume"),
  );
  const content = page(card(h("p", { class: "empty" }, reason)), instead, resume);
  return { title: t("refused"), content };
}

export function withCatalog<Name extends Service>(
  make: (context: Context<Name>) => Screen | undefined | Promise<Screen | undefined>,
): (visit: Visit<Name>) => Promise<Screen | undefined> {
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

/** Throws if the setup names no board, or draws one that makes no sense. */
export const boardOf = ({ board, holes, lattice }: SetupSpec): BoardSpec =>
  allBoards().find(({ geometry }) => geometry.id === board) ??
  find("board", { board, holes, lattice });
