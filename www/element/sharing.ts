/** Sends a board's results to its leaderboard, and says so before and after. It loads on demand. */

import type { Store } from "../engine/game";
import { openRecords } from "../engine/records";
import type { AccountView } from "../generated/types";
import { Account } from "../leaderboard/account";
import { Sender } from "../leaderboard/sender";
import type { RoundController } from "../play/round";
import type { Note } from "../play/round-context";
import { openLeaderboard } from "../views/dialogs";
import { loadMessages } from "../words/messages";

export interface Sharing {
  round: RoundController;
  store: Store;
  address: string;
  /** What the dialog of options covers. */
  behind: HTMLElement;
  signal: AbortSignal;
}

/** Resolves to what to call when the board shows another result. */
export async function startSharing({
  round,
  store,
  address,
  behind,
  signal,
}: Sharing): Promise<() => void> {
  const [t, records] = await Promise.all([
    loadMessages("leaderboard", round.options.t.language),
    openRecords(store),
  ]);
  signal.throwIfAborted();
  const account = new Account(records, address, t);
  const options = {
    label: t("options"),
    run: () => openLeaderboard(behind, round.options.t, account, round.snapshot),
  };
  let hasOptedOutHere = false;
  const optOut = (): void => {
    hasOptedOutHere = true;
    account.change({ share: false });
  };
  /** Until the first round has been sent, the player is told that it will be. */
  const notice = ({ remembered, sharing, needsNotice }: AccountView): Note | undefined => {
    if (!remembered || !needsNotice) return undefined;
    if (!sharing) return hasOptedOutHere ? { text: t("optedOut"), actions: [options] } : undefined;
    const actions = [{ label: t("optOut"), run: optOut }];
    return { text: t("notice"), actions, quiet: !round.snapshot.shareable };
  };
  const status = (result: string, { heldBack, remembered }: AccountView): Note => {
    const text = sender.statusOf(result, round.snapshot.state.status === "won");
    if (!heldBack.includes(result)) return { text, actions: [options] };
    const send = (): void => {
      account.change({ send: result });
      sender.send();
    };
    return {
      text,
      caveat: remembered ? undefined : t("heldBack.about"),
      actions: [{ label: t("send"), run: send }, options],
    };
  };
  const changed = (): void => {
    const { view } = account;
    const { sharedResult } = round.snapshot;
    round.say("consent", notice(view));
    if (sharedResult) round.say("leaderboard", status(sharedResult, view));
  };
  const refused = (text: string): void => round.say("refusal", { text, problem: true });
  const sender = new Sender(account, refused, signal);
  account.watch(changed, signal);
  // The engine holds back every result that is finished before the notice has been on show.
  const stopWatching = round.subscribe(({ message }) => {
    if (!round.onScreen || !message.text.includes(t("notice"))) return;
    stopWatching();
    account.change("announced");
  });
  signal.addEventListener("abort", stopWatching);
  return () => {
    changed();
    sender.send();
  };
}
