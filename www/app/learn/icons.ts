export const PLAY = "M8 5v14l11-7z";
export const PAUSE = "M8 5v14M16 5v14";
export const CAP = "m2 9 10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6";
export const BOOK = "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14";
export const TICK = "m5 13 4.5 4.5L19 7";
