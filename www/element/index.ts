/** Importing this module defines `<peg-solitaire>`. On a server, or a second time, it does nothing. */

import { PegSolitaire } from "./peg-solitaire";

if (typeof customElements !== "undefined" && !customElements.get("peg-solitaire")) {
  customElements.define("peg-solitaire", PegSolitaire);
}
