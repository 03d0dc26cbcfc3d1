/** Sends a board's results to its leaderboard, and says what became of them. It loads on demand. */

import type { Store } from "../engine/game";
import { openRecords } from "../engine/records";
import { Account } from "../leaderboard/account";
import { Sender } from "../leaderboard/sender";
import type { RoundContext } from "../play/round-context";
import { button } from "../ui/dom";
import { adoptStyles } from "../ui/styles";
import { accountForm, formStyles } from "../views/account-form";
import { rankingStyles, shortRanking } from "../views/ranking";
import { openSheet } from "../views/sheet";
import { dateOf } from "../words/dates";
import { loadMessages } from "../words/messages";

export interface Sharing {
  round: RoundContext;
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
  const openOptions = (): void => {
    adoptStyles(formStyles + rankingStyles, behind.getRootNode() as ShadowRoot);
    const form = accountForm(account);
    // A name that cannot be saved holds the dialog open once, to say why.
    const finish = async (): Promise<void> => {
      if (await form.finish()) close();
    };
    const done = button(
      // Focus on the name would open a phone's keyboard.
      { class: "chip primary", part: "button", autofocus: true, onclick: () => void finish() },
      t("done"),
    );
    const { tag, state } = round.snapshot;
    const daily = dateOf({ tag: tag ?? "" });
    const table: Record<string, string> = daily
      ? { daily }
      : { board: state.board, goal: state.goal };
    const open = new AbortController();
    const query = { ...table, assisted: `${state.assisted}` };
    const ranking = shortRanking(account, round.options.t, query, open.signal);
    const close = openSheet(behind, t("title"), [ranking, form.root, done], () => open.abort());
  };
  const changed = (): void => {
    const { sharedResult } = round.snapshot;
    const actions = [{ label: t("options"), run: openOptions }];
    if (sharedResult) round.say("leaderboard", { text: sender.statusOf(sharedResult), actions });
  };
  const refused = (text: string): void => round.say("refusal", { text, problem: true });
  const sender = new Sender(account, refused, signal);
  account.watch(changed, signal);
  return () => {
    changed();
    sender.send();
  };
}
