import type { RenderableProps, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Plank } from "../board/plank";
import { Picker, Segments } from "../widgets/form";
import { DICE, ERASER } from "../widgets/icons";
import type { DrawingEditor } from "./drawing";
import { Tool, UndoTool } from "./tools";

type Props = RenderableProps<{ editor: DrawingEditor }>;

function Grid({ editor }: Props): VNode {
  const [host, plank] = [useRef<HTMLDivElement>(null), useRef<Plank>(null)];
  useLayoutEffect(() => {
    plank.current = new Plank({ press: editor.press, lift: editor.endStroke });
    host.current?.replaceChildren(plank.current.root);
  }, [editor]);
  useLayoutEffect(() => {
    const [{ t }, { looks }] = [editor.context, editor];
    const hole = (cell: string): string => {
      const look = looks.get(cell) ?? "hole";
      return look === "hole" ? cell : `${cell}, ${t(`start.${look}`)}`;
    };
    const labels = { name: t("draw"), keys: t("draw.keys"), hole };
    plank.current?.show(editor.grid.cells, looks, labels, [t("draw.left"), t("draw.right")]);
  });
  return <div class="bench" ref={host} />;
}

/** The children are the buttons that do something with the board. */
export function DrawingView({ editor, children }: Props): VNode {
  const [{ t }, { drawing, mostHoles: most }, { status }] = [editor.context, editor.grid, editor];
  const count = drawing.holes.length;
  return (
    <div class="page editor drawing">
      <div class="actions">
        <Segments
          label={t("lattice")}
          values={["square", "triangular"]}
          text={(lattice) => t(`lattice.${lattice}` as "lattice.square")}
          chosen={drawing.lattice}
          choose={editor.chooseLattice}
        />
        <Picker
          label={t("mirror")}
          values={["off", "sides", "quarters", "all"]}
          text={(mirror) => t(`mirror.${mirror}`)}
          chosen={editor.workshop.mirror}
          choose={editor.chooseMirror}
        />
      </div>
      <Grid editor={editor} />
      <div class="findings">
        <p class="verdict" role="status" children={status.text} />
        <p class="note size" data-problem={count > most || undefined}>
          {t("draw.size", { count, most })}
        </p>
        <progress
          max={100}
          value={status.percent}
          aria-label={t("start.thinking")}
          data-done={status.percent === 100 || undefined}
        />
      </div>
      <div class="actions">
        <div class="tools">
          <UndoTool editor={editor} />
          <Tool icon={ERASER} text={t("editor.clear")} run={editor.clear} />
          <Tool icon={DICE} text={t("draw.surprise")} run={() => void editor.surprise()} />
        </div>
        <div class="finish">{children}</div>
      </div>
    </div>
  );
}
