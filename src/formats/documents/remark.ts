/** The words beside a puzzle on its line. Most are a name or a rating, and a few say what its rules are. */
import { hasWord, plainText } from "../cells/symbols.ts";
import { rulesInLooseKeys } from "../loose-keys.ts";
import { remembered } from "../remembered.ts";
import { boxesStatedIn } from "../rules/stated-boxes.ts";
import { variantInLabel } from "../rules/variants.ts";
import { LONGEST_CAPTION } from "../tuning.ts";

const LONG_TOKEN = /[\w.*?-]{16,}/g;
/** Markup, a frame, a link that holds data, or a word so long, or two, that it may be cells or a packed puzzle. */
const MAY_HOLD_PUZZLE =
  /[<>{}|\\`%]|::|:k:|[#?&]\w+=[^\d\s]|#[pv]=|bd=|N\dIg|version:|SumoCue|[\w.,+*?-]{24}|\dx?k?:[\w,]{16}/;

export const rulesInRemark: (remark: string) => readonly string[] = /* @__PURE__ */ remembered((text) => {
  const keyed = hasWord(text) ? rulesInLooseKeys(text) : [];
  return keyed.length > 0 || !hasWord(text) ? keyed : [variantInLabel(text, "unmistakable") ?? []].flat();
});

/** A line without its cells. Its numbers are made alike, so that the remarks of a list repeat. */
export function remarkIn(text: string): string {
  return text.replace(LONG_TOKEN, (token) => (/[\d.]/.test(token) ? "," : token)).replace(/[1-9]\d*/g, "1");
}

/** Whether the rest of a line surely leaves the classic puzzle before it as it is, and holds no other. */
export function isIdleRemark(rest: string): boolean {
  return rest.length < LONGEST_CAPTION && isIdle(rest.replace(/[2-9]/g, "1"));
}

const isIdle = /* @__PURE__ */ remembered((rest) => {
  const text = plainText(rest);
  if (text.trim() === "" || MAY_HOLD_PUZZLE.test(text) || (text.match(LONG_TOKEN)?.length ?? 0) > 1) return false;
  return rulesInRemark(`,${remarkIn(text)}`).length === 0 && !boxesStatedIn(text);
});
