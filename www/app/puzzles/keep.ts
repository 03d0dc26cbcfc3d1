/** Naming a drawn board, which keeps it among the boards. */

import type { Records } from "../../engine/records";
import type { SetupSpec } from "../../generated/types";
import { button, type Child, h } from "../../ui/dom";
import { openDialog } from "../dialog";
import { keptName } from "./board-path";
import type { Context } from "./context";

export function keepButton(
  { app, t, signal }: Context<"router" | "toast">,
  records: Records,
  setup: SetupSpec,
): HTMLElement {
  const form = (close: () => void): Child[] => {
    const { boards, isFull, longestName } = records.ask("shelf", null);
    const known = keptName(boards, setup);
    const cancel = button({ class: "chip", onclick: close }, t("editor.cancel"));
    if (isFull && !known) return [h("p", {}, t("keep.full", { count: boards.length })), cancel];
    const call = (name: string): void => {
      records.ask("shelf", { name, setup });
      close();
      void app.router.show();
    };
    const usual = (count: number): string => {
      const name = t("keep.usual", { count });
      return boards.some((it) => it.name === name) ? usual(count + 1) : name;
    };
    const input = h("input", {
      type: "text",
      value: known ?? usual(1),
      maxlength: longestName,
      required: true,
      pattern: ".*\\S.*",
      autocomplete: "off",
      onfocus: () => input.select(),
    });
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      call(input.value);
    };
    const forget = (name: string) => (): void => {
      call("");
      const undo = { label: app.words("tool.undo"), run: () => call(name) };
      const dismiss = app.toast({ text: t("keep.removed", { name }), action: undo });
      addEventListener("hashchange", dismiss, { once: true });
    };
    const remove = known && button({ class: "chip", onclick: forget(known) }, t("keep.remove"));
    const save = h("button", { class: "chip primary" }, t("keep"));
    const actions = h("div", { class: "actions" }, remove, cancel, save);
    return [
      h("form", { class: "naming", onsubmit }, h("label", {}, t("keep.name"), input), actions),
    ];
  };
  const onclick = (): void => openDialog(t("keep.title"), signal, form);
  const isKept = keptName(records.ask("shelf", null).boards, setup);
  return button({ class: "chip", onclick }, t(isKept ? "keep.rename" : "keep"));
}
