import { type Child, h } from "../ui/dom";

/** Opens a dialog that is modal for the game alone: the page around it stays usable. */
export function openSheet(
  behind: HTMLElement,
  title: string,
  ...content: Child[]
): HTMLDialogElement {
  const heading = h("h2", {}, title);
  const sheet = h(
    "dialog",
    { class: "sheet", part: "dialog", "aria-label": title },
    heading,
    ...content,
  );
  const opener = (behind.getRootNode() as ShadowRoot).activeElement;
  sheet.addEventListener("keydown", (event) => {
    if (event.key === "Escape") sheet.close();
  });
  sheet.addEventListener("close", () => {
    sheet.remove();
    behind.inert = false;
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });
  behind.after(sheet);
  sheet.show();
  behind.inert = true;
  return sheet;
}
