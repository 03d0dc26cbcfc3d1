/** All of the element that plain play does not need. It loads as one file, when first used. */

export { tidyStore } from "../engine/records";
export { advisorOf } from "../play/advisor";
export * as answers from "./answers";
export * as extras from "./extras";
export { showReview } from "./review";
export { startSharing } from "./sharing";
export { showStanding } from "./standing";
