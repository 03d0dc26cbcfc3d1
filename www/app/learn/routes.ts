import type { Route } from "../routes";

export const LEARN_ROUTES: Route[] = [["learn", () => import("./screen")]];
