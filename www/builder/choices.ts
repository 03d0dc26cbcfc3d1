/** What a site owner has chosen, and the attributes that follow from it. */

import type { SetupSpec } from "../generated/types";
import { type Control, CONTROLS } from "../play/round-context";

export const MODES = ["play", "diagram", "replay"] as const;

export interface Choices {
  mode: (typeof MODES)[number];
  daily: boolean;
  /** The entry in the list of puzzles that gave `start`. */
  puzzle: string;
  /** With neither `pegs` nor `empty`, it is the board's usual game. */
  start: SetupSpec;
  goal: string;
  offersSolution: boolean;
  saves: boolean;
  coordinates: boolean;
  sound: boolean;
  /** Empty to leave it to the page. */
  language: string;
  theme: string;
  controls: Set<Control>;
  colours: Map<string, string>;
  asFrame: boolean;
}

export const firstChoices = (): Choices => ({
  mode: "play",
  daily: false,
  puzzle: "",
  start: {},
  goal: "easy",
  offersSolution: true,
  saves: false,
  coordinates: false,
  sound: false,
  language: "",
  theme: "auto",
  controls: new Set(CONTROLS),
  colours: new Map(),
  asFrame: false,
});

export const isPuzzle = ({ daily, start }: Choices): boolean =>
  !daily && Boolean(start.pegs ?? start.empty);

/** Only those that differ from the element's defaults. An empty value is a bare attribute. */
export function attributesOf(choices: Choices, id: string, solution?: string): Map<string, string> {
  const { mode, daily, goal, theme } = choices;
  const { board, holes, lattice, empty, pegs, target } = daily ? ({} as SetupSpec) : choices.start;
  const [isPlayed, hasPuzzle] = [mode === "play", isPuzzle(choices)];
  const controls = CONTROLS.filter((it) => choices.controls.has(it));
  const needsSolution = isPlayed
    ? hasPuzzle && choices.offersSolution
    : mode === "replay" && !daily;
  const all: Record<string, string | boolean | undefined> = {
    mode: !isPlayed && mode,
    daily,
    board: !holes && board !== "english" && board,
    holes: holes?.join(" "),
    lattice: lattice !== "square" && lattice,
    empty,
    pegs: pegs?.join(" "),
    target,
    goal: isPlayed && !daily && (hasPuzzle || goal !== "easy") && goal,
    solution: needsSolution && solution,
    controls: isPlayed && controls.length < CONTROLS.length && (controls.join(" ") || "none"),
    "storage-key": isPlayed && choices.saves && id,
    coordinates: choices.coordinates,
    sound: mode !== "diagram" && choices.sound,
    lang: choices.language,
    theme: theme !== "auto" && theme,
  };
  return new Map(
    Object.entries(all).flatMap(([name, value]) =>
      value ? [[name, value === true ? "" : value]] : [],
    ),
  );
}
