/** Reads the attributes that shape the page rather than the round. The engine checks the rest. */

import type { SetupSpec } from "../generated/types";
import { serverAddress } from "../leaderboard/address";
import { type Control, CONTROLS } from "../play/round-context";
import { LOOKS, THEMES } from "../ui/styles";
import { chooseLanguage } from "../words/language";

export const SETUP_ATTRIBUTES = ["board", "holes", "lattice", "empty", "pegs", "target"] as const;
/** These are on or off, and their properties are booleans. */
export const FLAGS = ["coach", "coordinates", "sound", "vibration"];
const ROUND_ATTRIBUTES = [
  "goal",
  "daily",
  "pack",
  "mode",
  "solution",
  "storage-key",
  "leaderboard",
];
const LOOK_ATTRIBUTES = ["lang", "theme", "look", "controls"];
/** Every attribute of the element. `api.ts` documents them, and a test compares the two. */
export const ATTRIBUTES = [...SETUP_ATTRIBUTES, ...ROUND_ATTRIBUTES, ...LOOK_ATTRIBUTES, ...FLAGS];

const MODES = ["play", "diagram", "replay"] as const;

export interface BadAttribute {
  name: string;
  value: string;
  allowed: string;
}

export interface Options {
  mode: (typeof MODES)[number];
  solution: string | undefined;
  language: string;
  theme: string;
  look: string;
  controls: Control[];
  coach: boolean;
  coordinates: boolean;
  sound: boolean;
  vibration: boolean;
  storageKey: string | undefined;
  leaderboard: string | undefined;
  /** The date of the daily puzzle to show, or `today`. */
  daily: string | undefined;
  /** The address of a pack to play. */
  pack: string | undefined;
  goal: string | undefined;
  /** The page has set the `pegs` of a position to play. */
  isPuzzle: boolean;
  setup: SetupSpec;
  bad: BadAttribute[];
}

const splitList = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);

function inheritedLanguage(element: Element): string | undefined {
  const root = element.getRootNode();
  const own = element.parentElement?.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : undefined);
}

export function readOptions(element: Element): Options {
  const bad: BadAttribute[] = [];
  const text = (name: string): string | undefined => {
    const value = element.getAttribute(name)?.trim();
    return value === "" ? undefined : value;
  };
  const choices = <T extends string>(name: string, given: string[], allowed: readonly T[]): T[] => {
    const value = given.find((word) => !allowed.includes(word as T));
    if (value !== undefined) bad.push({ name, value, allowed: allowed.join(", ") });
    return allowed.filter((word) => given.includes(word));
  };
  const choice = <T extends string>(name: string, allowed: readonly T[]): T | undefined => {
    const value = text(name)?.toLowerCase();
    return choices(name, value ? [value] : [], allowed)[0];
  };
  // Frameworks write `false` where HTML would leave the attribute out.
  const flag = (name: string): boolean => {
    const isBare = ["", name].includes(text(name)?.toLowerCase() ?? "");
    return element.hasAttribute(name) && (isBare || choice(name, ["true", "false"]) === "true");
  };

  const mode = choice("mode", MODES) ?? "play";
  const isPlayed = mode === "play";
  // A replay lists one control so that it gets a toolbar, which it fills with its own buttons.
  const listed = isPlayed ? element.getAttribute("controls") : mode === "replay" ? "undo" : "";
  const shown =
    listed === null ? CONTROLS : choices("controls", splitList(listed), [...CONTROLS, "none"]);
  const list = (name: string): string[] | undefined => {
    const value = text(name);
    return value === undefined ? value : splitList(value);
  };
  const server = isPlayed ? text("leaderboard") : undefined;
  const leaderboard = server && serverAddress(server);
  if (server && !leaderboard)
    bad.push({ name: "leaderboard", value: server, allowed: "https://…, http://…" });
  const day = element.getAttribute("daily")?.trim().toLowerCase();
  const isToday = day !== undefined && ["", "true", "daily", "today"].includes(day);
  const daily = isToday ? "today" : day === "false" ? undefined : day;
  const pack = text("pack");
  const isPuzzle = isPlayed && !daily && text("pegs") !== undefined;
  // A daily has one goal for everyone, and so has a puzzle unless the page asks for the picker.
  const hasOneGoal = (daily ?? pack) !== undefined || (isPuzzle && listed === null);
  return {
    mode,
    solution: text("solution"),
    // Any language is a good value for `lang`, as on every element, even if the game lacks it.
    language: chooseLanguage(text("lang"), inheritedLanguage(element)),
    theme: choice("theme", THEMES) ?? "auto",
    look: choice("look", LOOKS) ?? "wood",
    controls: CONTROLS.filter((it) => shown.includes(it) && !(hasOneGoal && it === "goal")),
    coach: flag("coach"),
    coordinates: flag("coordinates"),
    sound: flag("sound"),
    vibration: flag("vibration"),
    storageKey: isPlayed ? text("storage-key") : undefined,
    leaderboard,
    daily,
    pack,
    goal: text("goal"),
    isPuzzle,
    setup: {
      board: text("board"),
      holes: list("holes"),
      lattice: text("lattice"),
      empty: text("empty"),
      pegs: list("pegs"),
      target: text("target"),
    },
    bad,
  };
}
