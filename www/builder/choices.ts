/** What a site owner has chosen, and the attributes that follow from it. */

import type { Goal, Look, SetupSpec } from "../generated/types";
import { type Control, CONTROLS } from "../play/round-context";
import type { THEMES } from "../ui/styles";

export const MODES = ["play", "diagram", "replay"] as const;
/** Each is named as its `--peg-*` property. */
export type Colours = Partial<Record<"wood" | "marble" | "accent", string>>;

export const FIRST_CHOICES = {
  mode: "play" as (typeof MODES)[number],
  daily: false,
  /** The entry in the list of puzzles that gave `start`. */
  puzzle: "",
  /** With neither `pegs` nor `empty`, it is the board's usual game. */
  start: {} as SetupSpec,
  goal: "easy" as Goal,
  offersSolution: true,
  /** Undefined until the owner has used the switch. See `savesRounds`. */
  saves: undefined as boolean | undefined,
  coordinates: false,
  sound: false,
  /** Empty to leave it to the page. */
  language: "",
  theme: "auto" as (typeof THEMES)[number],
  look: "wood" as Look,
  controls: CONTROLS as readonly Control[],
  colours: {} as Colours,
  asFrame: false,
  /** The address of the page that will hold a frame, as the owner typed it. */
  page: "",
};
export type Choices = typeof FIRST_CHOICES;

export const isPuzzle = ({ daily, start }: Choices): boolean =>
  !daily && Boolean(start.pegs ?? start.empty);

/** A daily saves unless the owner says no, since its streak needs that. */
export const savesRounds = ({ saves, daily }: Choices): boolean => saves ?? daily;

export const needsSolution = (choices: Choices): boolean =>
  choices.mode === "play"
    ? isPuzzle(choices) && choices.offersSolution
    : choices.mode === "replay" && !choices.daily;

export const withControl = ({ controls }: Choices, name: Control, on: boolean): Control[] =>
  CONTROLS.filter((it) => (it === name ? on : controls.includes(it)));

/** Only those that differ from the element's defaults. An empty value is a bare attribute. */
export function attributesOf(choices: Choices, id: string, solution?: string): Map<string, string> {
  const { mode, daily, goal, theme, look, controls } = choices;
  const { board, holes, lattice, empty, pegs, target } = daily ? ({} as SetupSpec) : choices.start;
  const isPlayed = mode === "play";
  // A `pegs` puzzle has no goal picker unless `controls` names it.
  const namesControls = controls.length < CONTROLS.length || pegs !== undefined;
  const all: Record<string, string | boolean | undefined> = {
    mode: !isPlayed && mode,
    daily,
    board: !holes && board !== "english" && board,
    holes: holes?.join(" "),
    lattice: lattice !== "square" && lattice,
    empty,
    pegs: pegs?.join(" "),
    target,
    goal: isPlayed && !daily && (isPuzzle(choices) || goal !== "easy") && goal,
    solution: needsSolution(choices) && solution,
    controls: isPlayed && namesControls && (controls.join(" ") || "none"),
    "storage-key": isPlayed && savesRounds(choices) && id,
    coordinates: choices.coordinates,
    sound: mode !== "diagram" && choices.sound,
    lang: choices.language,
    theme: theme !== "auto" && theme,
    look: look !== "wood" && look,
  };
  return new Map(
    Object.entries(all).flatMap(([name, value]) =>
      value ? [[name, value === true ? "" : value]] : [],
    ),
  );
}
