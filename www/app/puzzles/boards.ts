/** The boards, and each one's choice of starting hole. */

import type { BoardSpec, HoleSpec } from "../../generated/types";
import { button, fill, h, icon } from "../../ui/dom";
import { CLOSE } from "../../ui/icons";
import { boardName } from "../boards";
import type { Screen } from "../routes";
import { caption, page } from "../widgets";
import { allBoards, boardNamed, type Context, holeNames, withCatalog } from "./context";
import { HolePicker } from "./hole-picker";
import { replaceMainRound } from "./main-round";
import { setupPicture } from "./picture";

const kindOf = ({ target }: HoleSpec): "solvable" | "impossible" =>
  target ? "solvable" : "impossible";

function gallery({ app, t }: Context): Screen {
  const tiles = allBoards().map(({ id, holes, empty, target }) => {
    const isCurrent = id === app.board.state.board;
    const link = h(
      "a",
      { class: "tile", href: `#/boards/${id}`, "aria-current": isCurrent && "true" },
      setupPicture({ board: id, empty, target }),
      caption(boardName(app.t, id), t("boards.holes", { count: holes.length })),
    );
    return h("li", {}, link);
  });
  return { title: t("boards"), content: page(h("ul", { class: "tiles large" }, ...tiles)) };
}

function startChoice(context: Context, board: BoardSpec): Screen {
  const { app, t } = context;
  const holes = new Map(board.holes.map((hole) => [hole.name, hole]));
  const impossible = board.holes.filter(({ target }) => !target).map(({ name }) => name);
  const specOf = (hole: string): HoleSpec => holes.get(hole) as HoleSpec;

  let empty = board.empty;
  const start = (): void =>
    void replaceMainRound(context, { load: { setup: { board: board.id, empty } } });
  const play = button({ class: "chip primary", onclick: start }, t("play"));
  const verdict = h("p", { class: "verdict", role: "status" });
  const label = (hole: string): string =>
    [hole, t(`start.${kindOf(specOf(hole))}`), hole === empty && app.words("hole.selected")]
      .filter(Boolean)
      .join(", ");
  const choose = (hole: string): void => {
    empty = hole;
    const { target } = specOf(hole);
    const pegs = holeNames(board).filter((it) => it !== hole && !impossible.includes(it));
    picker.show(
      { board, pegs, target, crossedOut: impossible, ringed: target ? [] : [hole] },
      label,
    );
    fill(verdict, t(`start.${kindOf(specOf(hole))}.why`, { hole, target: target ?? "" }));
    play.disabled = !target;
  };
  const picker = new HolePicker(t("start.choose"), t("picker.keys"), choose, context.signal);
  choose(empty);

  const key = impossible.length > 0 ? [icon(CLOSE), t("start.key")] : [t("start.allSolvable")];
  const legend = h("p", { class: "note legend" }, ...key);
  const controls = h("div", { class: "stack" }, verdict, play, legend);
  return {
    title: boardName(app.t, board.id),
    content: page(
      h("p", { class: "note centred" }, t("start.choose")),
      h("div", { class: "workbench" }, picker.root, controls),
    ),
    parent: "#/boards",
  };
}

export default withCatalog((context) => {
  const [id] = context.path;
  return id ? startChoice(context, boardNamed(id)) : gallery(context);
});
