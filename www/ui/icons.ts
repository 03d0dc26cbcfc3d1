export const UNDO = "M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3";
export const REDO = "m15 5 5 5-5 5M20 10H10a5.5 5.5 0 0 0 0 11h3";
export const RESTART = "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5";
export const MENU = "M4 7h16M4 12h16M4 17h16";
export const CLOSE = "m6 6 12 12M18 6 6 18";
export const BACK = "m15 5-7 7 7 7";
export const FORWARD = "m9 5 7 7-7 7";
export const TROPHY = "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5m8-5h4c0 3-1 5-4 5m-4 3v6m-4 0h8";
export const SLIDERS =
  "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0";
export const INSTALL = "M12 4v11m-4-4 4 4 4-4M5 20h14";
export const BULB = "M9.5 17c0-3.5-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 8zm.5 4h4";
export const CHART = "M4 4v16h16M8 8h4l2 6h6";
