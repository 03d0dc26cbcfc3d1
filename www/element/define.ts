import { watchTaps } from "../ui/double-tap";
import { Frame } from "./frame";
import { PegSolitaire } from "./peg-solitaire";

/** `styles` is the text of `element.css`. On a server, or a second time, this does nothing. */
export function defineElement(styles: string): void {
  if (typeof customElements === "undefined" || customElements.get("peg-solitaire")) return;
  Frame.styles = styles;
  watchTaps();
  customElements.define("peg-solitaire", PegSolitaire);
}
