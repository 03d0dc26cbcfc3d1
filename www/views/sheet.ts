import type { Question } from "../play/controller";
import { button, type Child, h } from "../ui/dom";

/**
 * Opens a dialog that is modal for the game alone: the page around it stays usable.
 * Returns what closes it.
 */
export function openSheet(
  behind: HTMLElement,
  title: string,
  content: Child[],
  onClose?: () => void,
): () => void {
  const heading = h("h2", {}, title);
  const sheet = h(
    "dialog",
    { class: "sheet", part: "dialog", "aria-label": title },
    heading,
    ...content,
  );
  const opener = (behind.getRootNode() as Document | ShadowRoot).activeElement;
  // The dialog's own `close` event comes later, and a press before it would be lost.
  const close = (): void => {
    if (!sheet.open) return;
    sheet.close();
    sheet.remove();
    behind.inert = false;
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    onClose?.();
  };
  sheet.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
  });
  behind.after(sheet);
  sheet.show();
  behind.inert = true;
  return close;
}

/** What follows a question's heading. Either answer calls `close` first. */
export function questionBody({ text, refusal, consent }: Question, close: () => void): Child[] {
  const agree = (): void => {
    close();
    consent.run();
  };
  return [
    h("p", {}, text),
    h(
      "div",
      { class: "actions" },
      button({ class: "chip", part: "button", onclick: close }, refusal),
      button({ class: "chip primary", part: "button", onclick: agree }, consent.label),
    ),
  ];
}

export function openQuestion(behind: HTMLElement, question: Question): void {
  const body = questionBody(question, () => close());
  const close = openSheet(behind, question.title, body);
}
