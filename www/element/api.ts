/** The element's public types. The package's declarations and manifest are made from this file. */

/** A hole's name, such as `d4`. */
export type Hole = string;
/** A jump from one hole to another, such as `d2-d4`. */
export type Jump = string;

export interface Setup {
  /** `english` by default. */
  board?: string;
  /** A drawn board, in place of `board`: up to 56 holes from `a1` to `i9`. `state.board` is then `custom`. */
  holes?: Hole[];
  /** The grid that those holes lie on. `square` by default. */
  lattice?: "square" | "triangular";
  /** Without one, an element keeps its goal, and the engine without a page takes `hard`. */
  goal?: "easy" | "medium" | "classic" | "hard";
  /** Start with a full board but for this hole. */
  empty?: Hole;
  /** Start with exactly these pegs. */
  pegs?: Hole[];
  /** Where a perfect game ends. */
  target?: Hole;
}

export interface State {
  board: string;
  goal: string;
  target: Hole;
  holes: Hole[];
  pegs: Hole[];
  selected: Hole | null;
  legal: Jump[];
  history: Jump[];
  status: "playing" | "won" | "lost";
  perfect: boolean;
  assisted: boolean;
  /** Consecutive jumps by one peg count as one move. */
  moves: number;
  elapsedMs: number;
}

export interface Verdict {
  /** The fewest pegs that a round can end on from here. */
  best: number;
  /** When false, `best` is only the best found so far. */
  exact: boolean;
  /** Under the round's goal. `null` means not known. */
  winnable: boolean | null;
}

export interface Analysis extends Verdict {
  jumps: (Verdict & { jump: Jump })[];
}

/**
 * A whole weight from -3 to 3 for each hole, and 0 for those that it leaves out. No jump raises the
 * pegs' total. It is broken once that is below the weight of each hole on which one last peg would win.
 */
export type Count = Record<Hole, number>;

/** A peg is touched when it jumps or is jumped. Holes are as they stand just after the mistake. */
export type Reason =
  /** No line of play ever touches any of these pegs. Before the jump, some line touched each. */
  | { kind: "stranded"; pegs: Hole[] }
  /** No line touches all of these two or three pegs. Before the jump, some line did. */
  | { kind: "dilemma"; pegs: Hole[] }
  /** This jump broke the count. */
  | { kind: "count"; count: Count }
  /**
   * No line leaves these one or two regions empty at once without breaking one of `counts`. Before
   * the jump, some line did.
   */
  | { kind: "region"; regions: Hole[][]; counts: Count[] }
  /** No cause was proved. */
  | { kind: "narrow" };

export interface Doubt {
  /** Into the history. */
  index: number;
  played: Jump;
  better: Jump;
}

export interface Mistake extends Doubt {
  reason: Reason;
  /** Every jump known to keep `best`, in the position before. */
  keeping: Jump[];
  /** A best line from the position after, to the end of the round. */
  ending: Jump[];
}

export interface Review {
  /** At the start, then after each jump. */
  best: number[];
  exact: boolean;
  /** The jumps that are proved to have raised `best`. */
  mistakes: Mistake[];
  /** The jumps at which `best` rose, where that is not proved. */
  doubts: Doubt[];
  /** The jump that put the round's goal out of reach, or null if none is known to have. */
  lost: { index: number; proved: boolean } | null;
}

export interface Shortest {
  /** The rest of a perfect game. */
  jumps: Jump[];
  /** Of the whole round, as `state.moves` would be at its end. */
  moves: number;
  /** Whether that is proved least. */
  exact: boolean;
}

export interface Solution {
  /** To the end of the round: the fewest pegs, then the target, then as few moves as were found. */
  jumps: Jump[];
  /** The pegs that they leave. */
  left: Hole[];
  /** The moves that `jumps` make. */
  moves: number;
  /** Whether they leave one peg, on the target. */
  perfect: boolean;
  /** Whether it is proved that no better finish exists. */
  exact: boolean;
}

export interface AskOptions {
  /** Cancels the search, and the promise rejects. */
  signal?: AbortSignal;
}

export interface PegSolitaireEventMap {
  /** A jump can be made. */
  "peg-ready": CustomEvent<State>;
  /** A jump was made or redone. */
  "peg-jump": CustomEvent<State>;
  /** One jump or more was taken back. */
  "peg-undo": CustomEvent<State>;
  /** No jump is left. */
  "peg-end": CustomEvent<State>;
  /** The game could not load, or an attribute is wrong. */
  "peg-error": CustomEvent<{ message: string }>;
}

/**
 * Peg solitaire with an exact coach.
 *
 * @tagname peg-solitaire
 *
 * @cssprop --peg-background - Behind the game
 * @cssprop --peg-surface - Buttons, the banner and dialogs
 * @cssprop --peg-text - Text
 * @cssprop --peg-muted - Secondary text
 * @cssprop --peg-accent - The main button, a win's banner and focus rings
 * @cssprop --peg-on-accent - Text on the accent. By default black or white, to suit `--peg-accent`
 * @cssprop --peg-wood - The board
 * @cssprop --peg-marble - The marbles
 * @cssprop --peg-dot - Landing dots
 * @cssprop --peg-hint - A hint's ring and arrow
 * @cssprop --peg-warning - A losing dot and a mistake's arrow
 * @cssprop --peg-font - The font family
 * @cssprop --peg-font-size - The size from which all text and buttons are measured
 * @cssprop --peg-radius - The background's corners
 *
 * @csspart frame - The whole game
 * @csspart status - The area above the board
 * @csspart pegs - The count of pegs left
 * @csspart time - The clock
 * @csspart goal - The goal picker
 * @csspart aim - The line that states the goal
 * @csspart banner - The result
 * @csspart board - The round board
 * @csspart message - The line under the board
 * @csspart controls - The row of buttons
 * @csspart button - Every button
 * @csspart undo - The Undo button
 * @csspart redo - The Redo button
 * @csspart hint - The Hint button
 * @csspart review - The Review button
 * @csspart restart - The Restart button
 * @csspart chart - The review's chart
 * @csspart summary - The review's accuracy and other figures
 * @csspart moves - The review's move list
 * @csspart dialog - A question to the player
 * @csspart error - The message when the game cannot load
 */
declare class PegSolitaireElement extends HTMLElement {
  /** Resolves when a jump can be made. */
  readonly ready: Promise<void>;
  /** A copy, current as soon as a call returns. */
  readonly state: State;
  // Each attribute is also a property. Setting one to `null`, `undefined` or `false` removes it.
  board: string | null;
  holes: string | null;
  lattice: string | null;
  goal: string | null;
  empty: string | null;
  pegs: string | null;
  target: string | null;
  daily: string | null;
  pack: string | null;
  mode: string | null;
  solution: string | null;
  theme: string | null;
  look: string | null;
  controls: string | null;
  coach: boolean;
  coordinates: boolean;
  sound: boolean;
  vibration: boolean;
  storageKey: string | null;
  leaderboard: string | null;
  /** Starts a new round. */
  load(setup: Setup): void;
  /** Plays one jump or a list of them, all or nothing. The round becomes assisted. */
  play(jumps: string): void;
  /** Takes back one jump. */
  undo(): void;
  /** Makes the last undone jump again. */
  redo(): void;
  /** Starts the same setup afresh. */
  restart(): void;
  /** Judges the position as it is at the call, and each of its jumps. */
  analyze(options?: AskOptions): Promise<Analysis>;
  /** Judges every jump made so far. */
  review(options?: AskOptions): Promise<Review>;
  /** The rest of a perfect game in the fewest moves, or `null` if none is known. */
  shortest(options?: AskOptions): Promise<Shortest | null>;
  /** The best finish from the position on the board, whatever the goal. */
  solve(options?: AskOptions): Promise<Solution>;
}

// A class, so that the manifest's analyser reads it. The package exports no such value.
export type { PegSolitaireElement };

export interface PegSolitaireAttributes {
  /** `english`, `french`, `wiegleb`, `asymmetric`, `diamond`, `square`, `triangle`, `triangle-21`, `triangle-28` or `hexagon`. */
  board?: string;
  /** A drawn board, in place of `board`: up to 56 holes from `a1` to `i9`, separated by spaces. */
  holes?: string;
  /** The grid that those holes lie on: `square` by default, or `triangular`. */
  lattice?: string;
  /** `easy`, `medium`, `classic` or `hard`. */
  goal?: string;
  /** The one hole that starts empty. */
  empty?: string;
  /** The holes that start with a peg, separated by spaces. */
  pegs?: string;
  /** Where a perfect game ends. */
  target?: string;
  /** Shows today's daily puzzle, or that of a date such as `2026-12-25`. */
  daily?: string | boolean;
  /** The address of a pack of puzzles in JSON, to play as a series. */
  pack?: string;
  /** `play` by default, `diagram` for a still picture, or `replay` to step through `solution`. */
  mode?: string;
  /** Jumps from the start, in any notation. In play it sets the par and offers "Show solution". */
  solution?: string;
  /** A language tag, such as `en` or `nb-NO`. Without one that the game has, the page's language, then the browser's, then English. */
  lang?: string;
  /** `auto`, `light` or `dark`. */
  theme?: string;
  /** `wood` by default, `slate`, `alabaster`, or `flat` for exactly the colours that the page sets. */
  look?: string;
  /** Any of `status goal undo restart hint review`, or `none`. All by default. */
  controls?: string;
  /** Switches the live coach on. */
  coach?: string | boolean;
  /** Always shows the letters and numbers of the holes. */
  coordinates?: string | boolean;
  /** Switches sound on. */
  sound?: string | boolean;
  /** Switches vibration on. */
  vibration?: string | boolean;
  /** Saves the round and its scores in local storage, under keys that begin with this. */
  "storage-key"?: string;
  /** The address of a leaderboard server, to which finished rounds are sent. */
  leaderboard?: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "peg-solitaire": PegSolitaireElement;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends PegSolitaireEventMap {}
}
