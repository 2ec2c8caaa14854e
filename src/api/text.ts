/** `shudu/text`: results as sentences, in English or Chinese. */
export { describeGeneration } from "./describe-generation.ts";
export { describeOutcome } from "./describe-outcome.ts";
export { type Detail, describeStep, eureka, techniqueName } from "./describe-step.ts";
export {
  describeLocation,
  describeMove,
  describeProblem,
  describeStats,
  describeVerdict,
  levelName,
  statusName,
} from "./wording.ts";
