/** Where a round is played in the app, and the links that a player passes on. */

import { find } from "../../engine/catalog";
import { readTag } from "../../engine/tags";
import type { LinkSpec, PathStop, SetupSpec, Slot, Snapshot } from "../../generated/types";
import type { Action } from "../../play/controller";
import type { App } from "../shell/screen";

/** Text for the player to pass on. */
export interface Offer {
  title: string;
  about: string;
  text: string;
}

/** One of the app's addresses in a form that opens from anywhere. */
export const wholeUrl = (address: string): string => location.origin + location.pathname + address;

export const linkUrl = (link: LinkSpec): string => wholeUrl(`#/s/${find("writeLink", link)}`);

/** Where a line is shown jump by jump. Without `jumps`, it is the best that the coach finds. */
export const lineAddress = (setup: SetupSpec, jumps: string[] = []): string =>
  `#/solve/line/${find("writeLink", { round: { setup, jumps } })}`;

/** Where it is proved that a start cannot end with one peg on its target. */
export const whyAddress = (setup: SetupSpec): string =>
  `#/solve/why/${find("writeLink", { round: { setup, jumps: [] } })}`;

/** The screens that play tagged rounds, by the kind of their tag. */
const SCREEN_OF_TAG: Record<string, string> = {
  daily: "daily",
  puzzle: "puzzles",
  fewest: "fewest",
};

export function roundAddress(round: {
  slot: Slot;
  tag?: string | null;
  origin?: string | null;
}): string {
  const { kind, id } = readTag(round.tag);
  if (round.slot === "main") return "#/";
  const screen = round.slot !== "link" && SCREEN_OF_TAG[kind];
  return screen ? `#/${screen}/${id}` : `#/round/${round.origin ?? ""}`;
}

export const goTo = ({ router }: App, label: string, address: string, primary = false): Action => ({
  label,
  primary,
  run: () => router.go(address),
});

/** The action that opens the drill of this round's mistake, if the round was recorded. */
export const fixMistake = (app: App, { result }: Snapshot): Action[] =>
  result
    ? [goTo(app, app.t("next.practise"), `#/train/mistake/${encodeURIComponent(result)}`, true)]
    : [];

export const stopAddress = ({ lesson, step }: PathStop): string => `#/learn/${lesson}/${step}`;

/** Unlike `decodeURIComponent`, this does not throw at a stray percent sign. */
export const decodeId = (id = ""): string => new URLSearchParams(`id=${id}`).get("id") ?? "";
