/** `#/you` shows the player's progress, `#/scores` their rounds, and `#/scores/everyone` all. */

import { find } from "../../../engine/catalog";
import { dateOf } from "../../../engine/tags";
import { Account } from "../../../leaderboard/account";
import { APP_CATALOGUES } from "../../../words/app";
import { loadMessages } from "../../../words/messages";
import { type Screen, State, type Visit } from "../../shell/screen";
import { Progress, type ProgressWords } from "./progress";
import { Scores } from "./scores";

const ADDRESSES = { progress: "#/you", device: "#/scores", everyone: "#/scores/everyone" };
export type Part = keyof typeof ADDRESSES;

export class You extends State implements Screen {
  readonly title = this.t("place.you");
  readonly isPlace = true;
  /** Each reads the records only once it is first shown. */
  #progress: Progress | undefined;
  #scores: Scores | undefined;

  /** There is an `account` where the site has a leaderboard. */
  constructor(
    visit: Visit,
    public part: Part,
    private readonly words: ProgressWords,
    readonly account?: Account,
  ) {
    super(visit);
    if (!this.parts.includes(part)) this.part = "device";
    this.#open();
  }

  get parts(): Part[] {
    return this.account ? ["progress", "device", "everyone"] : ["progress", "device"];
  }

  get progress(): Progress | undefined {
    return this.part === "progress" ? this.#progress : undefined;
  }

  get scores(): Scores | undefined {
    return this.part === "progress" ? undefined : this.#scores;
  }

  choose = (part: Part): void => {
    this.part = part;
    this.visit.kept.pages = undefined;
    this.visit.setAddress(ADDRESSES[part]);
    this.#open();
    this.visit.redraw();
  };

  refresh(): void {
    this.#progress?.refresh();
    this.#scores?.refresh();
  }

  #open(): void {
    const { visit, part, account } = this;
    if (part === "progress") this.#progress ??= new Progress(visit, this.words);
    else (this.#scores ??= new Scores(visit, account)).show(part === "everyone");
  }
}

async function openAccount({ app, t, records }: Visit): Promise<Account | undefined> {
  const address = await app.leaderboard;
  if (!address) return undefined;
  return new Account(records, address, await loadMessages("leaderboard", t.language));
}

export async function openYou(visit: Visit, part: Part = "progress"): Promise<You> {
  const words = loadMessages([...APP_CATALOGUES, "train"], visit.t.language);
  return new You(visit, part, ...(await Promise.all([words, openAccount(visit)])));
}

/** `#/scores/daily/<date>`: a daily's ranking, which is a screen of its own under that daily. */
export async function openDailyRanking(visit: Visit): Promise<Scores> {
  const date = dateOf(find("daily", visit.path[1] ?? ""));
  const account = await openAccount(visit);
  const scores = new Scores(visit, account, account && date);
  scores.show(true);
  return scores;
}
