import { defineScreen, type Opener, type Visit } from "../../shell/screen";
import { SideBoard } from "../../widgets/side-board";
import { openFewest } from "./puzzle";
import { openAddress, openRound } from "./state";

const screenUnder = (first: string): Opener =>
  defineScreen((visit: Visit) => openAddress(visit, first), SideBoard);

export const daily = screenUnder("daily");
export const puzzle = screenUnder("puzzles");
export const fewest = defineScreen(openFewest, SideBoard);
export const link = screenUnder("s");
export const round = defineScreen(openRound, SideBoard);
