/** Runs inline, before the first paint, so that a chosen theme or look never flashes. */

import { peekSettings } from "./stored";

const { theme, look } = peekSettings();
if (theme) document.documentElement.dataset.theme = theme;
if (look) document.documentElement.dataset.look = look;
