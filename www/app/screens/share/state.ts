/** `#/share`: a round as links and as text, and a box to paste into. `#/share/<token>` offers a link. */

import { TextReader, type Understood } from "../../../editor/text-reader";
import { setupOfLink, startToken } from "../../../engine/boards";
import { find } from "../../../engine/catalog";
import type { ReadingSpec, RoundSpec, ScoreRow, SetupSpec } from "../../../generated/types";
import { playedRound } from "../../../play/round-context";
import type { AppWords } from "../../../words/app";
import { dotted, finishDate, resultText, roundName } from "../../../words/names";
import { type Screen, State, type Visit } from "../../shell/screen";
import { linkUrl, type Offer, roundAddress } from "../../widgets/links";
import { MainRound } from "../../widgets/main-round";
import { resultOfRow, resultOffer } from "../../widgets/sharing";

/** A position to picture, and the texts that pass it on. */
export interface Shared {
  setup: SetupSpec;
  offers: Offer[];
}

function sharedRound(t: AppWords, round: RoundSpec): Shared {
  const { pegs, over } = find("position", round);
  const setup = { ...round.setup, empty: undefined, pegs };
  const offers: Offer[] = [];
  if (!over) {
    const text = linkUrl({ round: { setup, jumps: [] } });
    offers.push({ title: t("share.position"), about: t("share.safe"), text });
  }
  if (round.jumps.length > 0)
    offers.push(
      { title: t("share.replay"), about: t("share.replay.about"), text: linkUrl({ round }) },
      { title: t("share.text"), about: t("share.text.about"), text: find("writeText", round) },
    );
  return { setup, offers };
}

/** The main round, or any finished round that is kept. */
export class ShareRound extends State implements Screen {
  readonly title = this.t("share");
  readonly past = this.records.ask("history", null);
  readonly keptBoards = this.records.ask("shelf", null).boards;
  readonly mainRound = new MainRound(this.visit);
  readonly reader = new TextReader(this.visit, {
    round: () => playedRound(this.app.main.snapshot),
    use: (read) => this.#play(read),
  });
  /** A past round's id, or nothing for the round on the main board. */
  chosen = "";
  #isLeaving = false;

  get shared(): Shared {
    const row = this.#row(this.chosen);
    const { snapshot } = this.app.main;
    const round = row ? { setup: row.setup, jumps: row.jumps } : playedRound(snapshot);
    const { setup, offers } = sharedRound(this.t, round);
    const result = row ?? this.#row(snapshot.result);
    return {
      setup,
      offers: result ? [resultOffer(this.t, this.records, resultOfRow(result)), ...offers] : offers,
    };
  }

  get pasteLabel(): string {
    const read = this.reader.understood ?? this.reader.readings[0];
    if (typeof read === "string" || read?.address) return this.t("paste.open");
    return this.t(read?.jumps.length === 0 ? "paste.playPosition" : "paste.play");
  }

  nameOf = (id: string): string => {
    const { t } = this;
    const row = this.#row(id);
    if (!row) return t("share.current");
    return dotted(roundName(t, row, this.keptBoards), resultText(t, row), finishDate(t, row));
  };

  choose = (id: string): void => {
    this.chosen = id;
    this.visit.redraw();
  };

  #row(id: string | null): ScoreRow | undefined {
    return this.past.find((it) => it.id === id);
  }

  #play(read: Understood): void {
    const { router, main } = this.app;
    if (typeof read === "string") return router.go(`#/s/${read}`);
    if (read.jumps.length === 0) return router.go(read.address ?? `#/s/${startToken(read.setup)}`);
    // The screen stays for a moment, and a second tap must not play the jumps again.
    if (this.#isLeaving) return;
    if (!read.isMainRound) return void this.#playBeside(read);
    const play = (): void => {
      this.#isLeaving = true;
      main.round.send({ play: read.text });
      router.go("#/");
    };
    if (read.origin === "here") play();
    else this.mainRound.replace(read.setup, play);
  }

  async #playBeside({ setup, jumps }: ReadingSpec): Promise<void> {
    const { app } = this;
    // Each paste is a round of its own, whatever was played on from the same text before.
    const origin = `pasted-${Date.now().toString(36)}`;
    const round = { setup, jumps, origin, slot: "link" } as const;
    this.#isLeaving = true;
    (await app.createBoard()).round.send({ load: round });
    app.router.go(roundAddress(round));
  }
}

export type Share = ShareRound | (Screen & { t: AppWords; shared: Shared });

export function openShare(visit: Visit): Share {
  const { t } = visit;
  const [token] = visit.path;
  if (!token) return new ShareRound(visit);
  const link = find("readLink", token);
  const screen = { title: t("share.send"), t };
  if ("result" in link) {
    const { setup, offers } = sharedRound(t, link.result.round);
    offers.unshift(resultOffer(t, visit.records, link.result));
    return { ...screen, shared: { setup, offers } };
  }
  const offer = { title: t("share.puzzle"), about: t("share.safe"), text: linkUrl(link) };
  const isReplay = "round" in link && link.round.jumps.length > 0;
  const shared = isReplay
    ? sharedRound(t, link.round)
    : { setup: setupOfLink(link), offers: [offer] };
  return { ...screen, shared };
}
