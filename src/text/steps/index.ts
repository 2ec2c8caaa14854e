import { en } from "./en/index.ts";
import { zh } from "./zh/index.ts";

export const STEP_WORDS = { en, zh };
