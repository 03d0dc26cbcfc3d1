import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { defineScreen, type Opener, type Visit } from "../../shell/screen";
import { SideBoard } from "../../widgets/side-board";
import { openFewest, type Play } from "./puzzle";
import { showScorecard } from "./scorecard";
import { openAddress, openRound } from "./state";

function PlayView({ state }: { state: Play }): VNode {
  useLayoutEffect(() => state.challenge && showScorecard(state.board, state.challenge), [state]);
  return <SideBoard state={state} />;
}

const screenUnder = (first: string): Opener =>
  defineScreen((visit: Visit) => openAddress(visit, first), PlayView);

export const daily = screenUnder("daily");
export const puzzle = screenUnder("puzzles");
export const fewest = defineScreen(openFewest, PlayView);
export const link = screenUnder("s");
export const round = defineScreen(openRound, PlayView);
