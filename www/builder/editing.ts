/** The choices wait here while the position is changed in the editor, whose Publish is a new visit. */

import type { Control } from "../play/round-context";
import type { Choices } from "./choices";

const KEY = "peg-solitaire-builder:choices";

type Stored = Omit<Choices, "controls" | "colours"> & {
  controls: Control[];
  colours: [string, string][];
};

export function keepWhileEditing(choices: Choices): void {
  const stored: Stored = {
    ...choices,
    controls: [...choices.controls],
    colours: [...choices.colours],
  };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    // The next visit then starts afresh.
  }
}

export function choicesBeforeEditing(): Choices | undefined {
  try {
    const { controls, colours, ...rest } = JSON.parse(sessionStorage.getItem(KEY) ?? "") as Stored;
    return { ...rest, daily: false, controls: new Set(controls), colours: new Map(colours) };
  } catch {
    return undefined;
  }
}
