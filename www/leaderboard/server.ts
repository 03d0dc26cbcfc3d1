/** The leaderboard server's routes. `docs/leaderboard.md` describes them. */

import type { SetupSpec, Submission } from "../generated/types";
import type { Messages } from "../words/messages";

export interface Score {
  id: number;
  rank: number;
  name: string;
  pegsLeft: number;
  perfect: boolean;
  elapsedMs: number;
  moves: number;
  score: number;
}

interface Standing {
  rank: number;
  players: number;
  best: boolean;
}

interface Receipt extends Standing {
  name: string;
  byMoves?: Standing;
}

export interface Ranking {
  scores: Score[];
  players: number;
  you: Score | null;
}

const TIMEOUT_MS = 15_000;

export class ServerError extends Error {
  constructor(
    message: string,
    /** Set for a refusal, which no retry can change. */
    readonly code?: string,
    readonly retryAfterMs = 0,
    /** The server's owner has not allowed this page's origin. */
    readonly isShutOut = false,
  ) {
    super(message);
  }
}

/** `Retry-After` is a number of seconds or a date. */
export function retryAfterMs({ headers }: Response): number {
  const value = headers.get("retry-after")?.trim() ?? "";
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return ms > 0 ? Math.min(ms, Number.MAX_SAFE_INTEGER) : 0;
}

export function serverErrorText(t: Messages<"leaderboard">, error: unknown): string {
  if (!(error instanceof ServerError)) return t("unreachable");
  if (!error.code) return t(error.isShutOut ? "shutOut" : "unreachable");
  const key = `refusal.${error.code}` as "refusal.badName";
  // A code that this release has no words for still has the server's own sentence.
  return t(key) === key ? t("refusal.other", { cause: error.message.slice(0, 200) }) : t(key);
}

export class Server {
  /** `address` ends with a slash. */
  constructor(readonly address: string) {}

  /** A daily is ranked by moves. */
  async submit(submission: Submission): Promise<Receipt> {
    const receipt: Receipt = await this.#call("POST", "scores", undefined, submission);
    return { ...receipt, ...(submission.daily ? receipt.byMoves : {}) };
  }

  ranking(query: Record<string, string>, player: string): Promise<Ranking> {
    return this.#call("GET", `scores?${new URLSearchParams(query)}`, player);
  }

  round(id: string): Promise<Score & { setup: SetupSpec; jumps: string[] }> {
    return this.#call("GET", `scores/${encodeURIComponent(id)}`);
  }

  rename(name: string, player: string): Promise<{ name: string }> {
    return this.#call("PUT", "player", player, { name });
  }

  deleteScores(player: string): Promise<{ deleted: number }> {
    return this.#call("DELETE", "player", player);
  }

  #fetch(route: string, request?: RequestInit): Promise<Response> {
    return fetch(`${this.address}api/v1/${route}`, {
      ...request,
      // The rest of the page's address may hold a visitor's login token.
      referrerPolicy: "strict-origin",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }

  /** Throws if this page is shut out. */
  async #checkAccess(): Promise<void> {
    const answer = this.#fetch("access").then((it) => it.json());
    const { allowed } = (await answer.catch(() => ({}))) as { allowed?: boolean };
    if (allowed === false) throw this.#shutOut();
  }

  #shutOut(): ServerError {
    const advice = `The leaderboard at ${this.address} needs --allow-origin ${origin}`;
    console.error(advice);
    return new ServerError(advice, undefined, 0, true);
  }

  async #call<T>(method: string, route: string, player?: string, body?: object): Promise<T> {
    const headers: Record<string, string> = body ? { "content-type": "application/json" } : {};
    // A header of its own leaves `Authorization` to a proxy.
    if (player) headers["peg-player"] = player;
    const response = await this.#fetch(route, {
      method,
      headers,
      body: body && JSON.stringify(body),
    }).catch(async (error: unknown) => {
      // To a page, a refused origin looks the same as a lost connection.
      if (error instanceof TypeError) await this.#checkAccess();
      throw error;
    });
    // A 200 that is not JSON, as from a hotel's login page, throws here and is tried again.
    if (response.ok) return (await response.json()) as T;
    const { status } = response;
    const { error, code, reason } = (await response.json().catch(() => ({}))) as Partial<
      Record<"error" | "code" | "reason", string>
    >;
    if (reason === "originNotAllowed") throw this.#shutOut();
    // An error with no code comes from a proxy or a wrong address, and may be mended.
    const isFinal = status < 500 && status !== 408 && status !== 429;
    throw new ServerError(
      error ?? `HTTP ${status}`,
      isFinal ? code : undefined,
      retryAfterMs(response),
    );
  }
}
