export { STAR, TICK } from "../ui/medal-icons";
export { SHARE } from "../ui/share-icons";
export const CALENDAR_OPEN =
  "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4m8-4v4";
export const CALENDAR = `${CALENDAR_OPEN}m-7 8 2 2 4-4`;
export const TARGET =
  "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0m4.5 0h.1";
export const STAIRS = "M3 20h18V5h-6v5H9v5H3z";
export const PENCIL = "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
export const CODE = "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14";
export const PASTE = "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6m-6 4h4";
export const ERASER = "M20 20H8l-4.5-4.5L14.5 4.5l6 6L11 20M8.5 10.5l6 6";
export const PEGS =
  "M5 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0m9 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0m-9 9a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0m9 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0";
export const QUESTION = "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.3-1.8 2.6m0 3.8v.1";
export const CAP = "m2 9 10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6";
export const BOOK = "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14";
export const TROPHY = "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5m8-5h4c0 3-1 5-4 5m-4 3v6m-4 0h8";
export const SLIDERS =
  "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0";
export const PERSON = "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c1-6.5 14-6.5 15 0";
export const SYNC = "M4 9h15m-4-4 4 4M20 15H5m4 4-4-4";
export const INSTALL = "M12 4v11m-4-4 4 4 4-4M5 20h14";
export const DICE =
  "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3m1.5 4.5h.1m6.8 0h.1M12 12h.1m-3.6 3.5h.1m6.8 0h.1";
export const TURN = "M5 11h9v9H5zM9 7a8 8 0 0 1 11 5m-3-1.5 3 2 2-3";
export const PRINTER = "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z";
export const ROUTE =
  "M4 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M6.5 11c1-8 11-8 12 4m-3-2 3 3 2.5-3.5";
