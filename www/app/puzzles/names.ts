/** What a puzzle or a round is called, and where it is played. */

import type { KeptBoard, SetupSpec, Slot } from "../../generated/types";
import type { Messages } from "../../words/messages";
import { boardName } from "../boards";
import type { Needs } from "../services";
import { dateText } from "../../words/dates";
import { keptName } from "./board-path";

type Text = Messages<"puzzles">;

export function puzzleName(t: Text, id: string): string {
  const rung = /^ladder-(\d+)$/.exec(id)?.[1];
  return rung ? t("ladder.rung", { count: Number(rung) }) : t(`figure.${id}` as "figure.cross");
}

const isChallenge = (tag: string | null): boolean => tag?.startsWith("fewest:") ?? false;

/** The slot of a tagged round, and its puzzle's id, its date or its start. */
export function taggedAs(tag: string | null): [Slot, string] | undefined {
  const [kind, id = ""] = tag?.split(":") ?? [];
  if (kind === "fewest") return ["puzzle", id];
  return kind === "puzzle" || kind === "daily" ? [kind, id] : undefined;
}

export function roundName(
  { app, t, shelf = [] }: { app: Needs; t: Text; shelf?: KeptBoard[] },
  { tag, setup }: { tag: string | null; setup: SetupSpec },
): string {
  const [slot, id = ""] = taggedAs(tag) ?? [];
  if (isChallenge(tag)) return `${t("fewest")}, ${boardName(app.t, setup.board ?? "")}`;
  if (slot === "puzzle") return puzzleName(t, id);
  if (slot) return `${t("daily")}, ${dateText(t.language, id, { day: "numeric", month: "short" })}`;
  if (setup.pegs) return t("link.position");
  return keptName(shelf, setup) ?? boardName(app.t, setup.board ?? "");
}

export function roundAddress(round: {
  slot: Slot;
  tag: string | null;
  origin: string | null;
}): string {
  const [slot, id] = taggedAs(round.tag) ?? [];
  if (round.slot === "main") return "#/";
  if (slot === round.slot && isChallenge(round.tag)) return `#/fewest/${id}`;
  if (slot === round.slot) return `#/${slot === "daily" ? slot : "puzzles"}/${id}`;
  return `#/round/${round.origin ?? ""}`;
}
