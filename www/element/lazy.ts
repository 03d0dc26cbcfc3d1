/** All of the element that plain play does not need. It loads as one file, when first used. */

export { tidyStore } from "../engine/records";
export { advisorOf } from "../play/advisor";
export { showStanding } from "../play/standing";
export * as answers from "./answers";
export * as extras from "./extras";
export { showReview } from "./review";
export { startSharing } from "./sharing";
