/**
 * The position editor. `#/solve/<draft>` opens it to solve a board, and `#/editor/<draft>` to make
 * a puzzle. The address holds the draft, so a reload keeps it.
 */

import { type Draft, draftAt, draftOf, pathOf } from "../../../editor/draft";
import { PositionEditor } from "../../../editor/position";
import { Steps } from "../../../editor/steps";
import { boardOf } from "../../../engine/boards";
import { find } from "../../../engine/catalog";
import type { Screen, Visit } from "../../shell/screen";
import { Turning } from "../../widgets/turning";

type Purpose = "solve" | "editor";

/** Kept while the page lives, for a player who comes back from a game or from another place. */
const STEPS = { solve: new Steps(pathOf), editor: new Steps(pathOf) };

export type Editor = Screen & {
  visit: Visit;
  purpose: Purpose;
  editor: PositionEditor;
  turning: Turning;
  /** The draft that it opened on. */
  opening: Draft;
};

function englishStart(): Draft {
  const { setup, empty } = boardOf({ board: "english" });
  return draftOf({ ...setup, empty });
}

export function openEditor(visit: Visit, purpose: Purpose): Editor {
  const [{ t, records, path }, steps] = [visit, STEPS[purpose]];
  const writeAddress = (draft: Draft): void => visit.setAddress(`#/${purpose}/${pathOf(draft)}`);
  if (path[0]) steps.add(draftAt(path));
  else if (purpose === "solve") steps.add(englishStart());
  else if (steps.latest) writeAddress(steps.latest);
  else steps.add(draftOf(find("puzzle", "cross").setup));
  const editor = new PositionEditor(visit, steps, records.ask("shelf", null).boards, writeAddress);
  return {
    title: t(purpose),
    isPlace: purpose === "solve",
    visit,
    purpose,
    editor,
    turning: new Turning(visit),
    opening: editor.draft,
  };
}
