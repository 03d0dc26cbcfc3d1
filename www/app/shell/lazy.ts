/** All that the first jump does not need. It is one download. */

export * from "../../element/lazy";
export { Shell } from "./app";
export { goOffline } from "./offline";
export { loadNeeds } from "./open";
