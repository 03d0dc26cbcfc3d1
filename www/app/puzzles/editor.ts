/** Place pegs and a target on any board. The address holds the draft, so a reload keeps it. */

import { find } from "../../engine/catalog";
import type { BoardSpec, SetupSpec } from "../../generated/types";
import { button, fill, h, icon, setAttribute } from "../../ui/dom";
import { CLOSE } from "../../ui/icons";
import { boardName } from "../boards";
import { type Choice, page, picker, segments } from "../widgets";
import { allBoards, boardNamed, holeNames, replaceAddress, withCatalog } from "./context";
import { HolePicker } from "./hole-picker";
import { QUESTION, TICK } from "./icons";
import { startingPegs } from "./picture";
import { judge, type Verdict } from "./verdict";

interface Draft {
  board: BoardSpec;
  pegs: string[];
  target: string;
}

const SIGNS: Partial<Record<Verdict, string>> = {
  solvable: TICK,
  parity: CLOSE,
  elsewhere: CLOSE,
  impossible: CLOSE,
  unknown: QUESTION,
  failed: QUESTION,
};

/** Kept while the page lives, for a player who comes back through the menu. */
let lastDraft: Draft | undefined;

function draftOf(setup: SetupSpec): Draft {
  const board = boardNamed(setup.board);
  return { board, pegs: startingPegs(setup), target: setup.target ?? board.target };
}

function firstDraft(token?: string): Draft {
  const link = token ? find("readLink", token) : undefined;
  if (link && "round" in link) return draftOf(link.round.setup);
  return lastDraft ?? draftOf(find("puzzle", "cross").setup);
}

const setupOf = ({ board, pegs, target }: Draft): SetupSpec => ({
  board: board.id,
  goal: "hard",
  pegs,
  target,
});

const tokenOf = (draft: Draft): string =>
  draft.pegs.length > 0 ? find("writeLink", { round: { setup: setupOf(draft), jumps: [] } }) : "";

export default withCatalog(({ app, t, path, signal }) => {
  const { words } = app;
  let draft = firstDraft(path[0]);
  let tool: "pegs" | "target" = "pegs";
  let judging = new AbortController();

  const goTo = (screen: string) => (): void => {
    location.hash = `#/${screen}/${tokenOf(draft)}`;
  };
  const play = button({ class: "chip primary", onclick: goTo("s") }, t("play"));
  const share = button({ class: "chip", onclick: goTo("share") }, t("share.send"));
  const status = h("p", { class: "verdict", role: "status" });
  const announce = (verdict: Verdict): void => {
    const sign = SIGNS[verdict];
    const others = verdict === "elsewhere" ? find("finishes", setupOf(draft)).join(", ") : "";
    fill(status, sign && icon(sign), t(`verdict.${verdict}`, { hole: draft.target, others }));
    setAttribute(status, "data-verdict", verdict);
    play.disabled = share.disabled = verdict === "tooFew" || sign === CLOSE;
  };
  const label = (hole: string): string =>
    [
      hole,
      words(draft.pegs.includes(hole) ? "hole.peg" : "hole.empty"),
      hole === draft.target && words("hole.target"),
    ]
      .filter(Boolean)
      .join(", ");
  const change = (changes: Partial<Draft>): void => {
    lastDraft = draft = { ...draft, ...changes };
    holes.show(draft, label);
    judging.abort();
    judging = new AbortController();
    void judge(setupOf(draft), announce, judging.signal);
  };
  const edit = (changes: Partial<Draft>): void => {
    change(changes);
    replaceAddress(`#/editor/${tokenOf(draft)}`);
  };
  const press = (hole: string): void => {
    const others = draft.pegs.filter((it) => it !== hole);
    if (tool === "target") edit({ target: hole });
    else edit({ pegs: draft.pegs.includes(hole) ? others : [...others, hole] });
  };
  const holes = new HolePicker(t("editor"), t("picker.keys"), press, signal);
  signal.addEventListener("abort", () => {
    judging.abort();
  });
  change({});

  const boards = allBoards().map(({ id }): Choice<string> => [id, boardName(app.t, id)]);
  const boardChoice = picker(app.t("scores.board"), boards, draft.board.id, (board) => {
    edit(draftOf({ board, empty: boardNamed(board).empty }));
  });
  const tools = (["pegs", "target"] as const).map((it): Choice<typeof it> => [
    it,
    t(`editor.${it}`),
  ]);
  const preset = (text: string, pegs: () => string[]): HTMLElement => {
    const onclick = (): void => {
      edit({ pegs: pegs() });
    };
    return button({ class: "chip", onclick }, text);
  };
  const controls = h(
    "div",
    { class: "stack" },
    status,
    segments(t("editor.tool"), tools, tool, (it) => (tool = it)),
    h("div", { class: "actions even" }, share, play),
  );
  const presets = h(
    "div",
    { class: "actions even" },
    boardChoice,
    preset(t("editor.clear"), () => []),
    preset(t("editor.fill"), () => holeNames(draft.board)),
  );
  return {
    title: t("editor"),
    content: page(presets, h("div", { class: "workbench" }, holes.root, controls)),
  };
});
