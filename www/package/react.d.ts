/** Import these types once, and React's JSX knows `<peg-solitaire>`. */

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type {
  PegSolitaireAttributes,
  PegSolitaireElement,
  PegSolitaireEventMap,
} from "./peg-solitaire.js";

type Listeners = {
  [Name in keyof PegSolitaireEventMap as `on${Name}`]?: (event: PegSolitaireEventMap[Name]) => void;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "peg-solitaire": DetailedHTMLProps<HTMLAttributes<PegSolitaireElement>, PegSolitaireElement> &
        PegSolitaireAttributes &
        Listeners;
    }
  }
}
