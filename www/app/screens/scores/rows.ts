/** A finished round as a row that leads to its review. */

import { h } from "../../../ui/dom";
import { clockText } from "../../../ui/messages";
import type { App } from "../../app";

export interface Result {
  pegsLeft: number;
  perfect: boolean;
  elapsedMs: number;
}

export const tierName = ({ t }: App, tier: number): string =>
  tier === 0 ? t("scores.perfect") : t("scores.pegs", { count: tier });

export const resultText = (app: App, { pegsLeft, perfect, elapsedMs }: Result): string =>
  `${tierName(app, perfect ? 0 : pegsLeft)} · ${clockText(elapsedMs)}`;

export const figure = ({ words }: App, kind: "rank" | "score", count: number): HTMLElement =>
  h("span", { class: kind }, words("number", { count }));
