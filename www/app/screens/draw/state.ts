/** `#/draw/<lattice>/<holes>`: drawing a board. The editor adds its puzzle as a last part. */

import { pathOf, redrawn } from "../../../editor/draft";
import { DrawingEditor, type Workshop } from "../../../editor/drawing";
import { Steps } from "../../../editor/steps";
import { boardPath, drawingAt, drawingPath, keptName } from "../../../engine/board-path";
import type { Drawing } from "../../../generated/types";
import type { Action } from "../../../play/controller";
import type { Screen, Visit } from "../../shell/screen";

/** Kept while the page lives. */
const workshop: Workshop = { steps: new Steps(drawingPath), mirror: "quarters" };

export type Draw = Screen & { editor: DrawingEditor; next: Action };

/** The kept board that this screen was opened on. The address forgets it at the first change. */
function editedBoard({
  records,
  path,
  kept,
}: Visit): { name: string; drawing: Drawing } | undefined {
  const [lattice, , puzzle] = path;
  // A bare address starts a new board, and a puzzle's holes are the puzzle's own.
  kept.opened ??= Boolean(lattice) && !puzzle && drawingAt(path);
  const drawing = kept.opened as Drawing | false;
  const name = drawing && keptName(records.ask("shelf", null).boards, drawing);
  return drawing && name ? { name, drawing } : undefined;
}

function saveChanges({ app, t, records }: Visit, name: string, from: Drawing, to: Drawing): void {
  const { boards } = records.ask("reshape", [from, to]);
  app.router.replace(`#/boards/${boardPath(to)}`);
  if (keptName(boards, from)) return;
  const run = (): void => {
    records.ask("reshape", [to, from]);
    app.router.go(`#/boards/${boardPath(from)}`);
  };
  app.toast({ text: t("keep.changed", { name }), action: { label: t("tool.undo"), run } });
}

export function openDraw(visit: Visit): Draw {
  const { app, t, path } = visit;
  const [lattice, , puzzle] = path;
  const edited = editedBoard(visit);
  visit.keepForReload();
  const writeAddress = (drawing: Drawing): void =>
    visit.setAddress(`#/draw/${drawingPath(drawing)}${puzzle ? `/${puzzle}` : ""}`);
  const drawing = lattice
    ? drawingAt(path)
    : (workshop.steps.latest ?? { lattice: "square", holes: [] });
  const editor = new DrawingEditor(visit, workshop, drawing, writeAddress);
  if (!lattice && drawing.holes.length > 0) writeAddress(drawing);
  const run = (): void => {
    const { drawing } = editor.grid;
    if (edited) saveChanges(visit, edited.name, edited.drawing, drawing);
    else if (puzzle) app.router.go(`#/editor/${pathOf(redrawn(drawing, puzzle))}`);
    else app.router.go(`#/boards/${boardPath(drawing)}`);
  };
  const next = { label: t(edited ? "draw.save" : puzzle ? "editor.pegs" : "draw.next"), run };
  return {
    title: t("draw"),
    ownName: edited?.name,
    parent: "#/boards",
    editor,
    next,
  };
}
