/** Recognises other rules, by whatever name a source gives them, so that no variant is read as classic. */
import { withoutQuotedNotes } from "../notes/quoted.ts";
import { LONGEST_CAPTION } from "../tuning.ts";
import { VARIANTS } from "./known-variants.ts";

/** How sure a word must be: any that names a rule, one that names nothing else, or one that says "sudoku" too. */
type Sureness = "any" | "unmistakable" | "with sudoku";

/** Words round a name that say nothing. */
const FILLER = /sudoku|数独|puzzles?|player|solver|daily|print(?:able)?|easy|medium|hard|^(?:is|has)|no$/g;
/** Where the name of a rule means something else: a level, the symmetry of the givens, a link to more, or a denial. */
const OTHER_SENSE =
  /(?:\b(?:level|difficulty|grade|sym|symmetry|see also|next|previous)|难度|对称性?)\s*[:=,][^,;&|]*|\b(?:no|not|without|ignore) (?:(?:the|an?|any) )?\p{L}+/giu;
/** Sites give these names to their hardest classic puzzles. */
const LEVEL_NAME = /^\s*(?:killer|samurai|杀手|武士)\s*$/i;
/** What follows states rules: a label, or a sentence that says what digits must do. */
const STATES_RULES =
  /^\W*(?:variant|rules?|规则)\s*[:=](.+)|^(?=.*\b(?:must|cannot|may not)\b)(?!.*\b(?:unlike|need not|whereas|but)\b)(.*\b(?:contain|digits?|numbers?|sum)\b.*)/i;
/** The tag of a line in .sdk, and an author. */
const CREDITS = /^#[A-Z](?=\s|[A-Z])|\sby\s.*/g;
/** The words in which the usual rules are stated, with those for a puzzle's level and for the simple techniques. */
const CLASSIC_WORDS = new Set(
  `classic classical standard normal regular plain vanilla default basic traditional ordinary usual original none no
  sudoku rule rules apply applies fill in place put the a an with so that such each every all must contain contains
  appear appears exactly only once one and or to from of digit digits number numbers row rows column columns col cols
  box boxes block blocks grid cell cells empty x by repeat repeats without unique
  that through thru between into is are be can cannot may not do don t s it its as at on for use using used enter write
  complete solve has have hold holds include includes containing repeated repeating repetition duplicate duplicates
  same different alldifferent distinct more than time nine square squares subgrid subgrids sub region regions nonet
  line lines house houses unit units board blank missing value values puzzle game good luck fun see page std
  easy medium hard expert extreme daily naked hidden single singles pair pairs triple triples pointing claiming wing
  règles classique classiques klassisch regeln reglas clásico clásicas`.split(/\s+/),
);
/** Chinese has no spaces, so its wording is taken a character at a time. */
const CLASSIC_CHARACTERS =
  /[标准经典普通常规则无数独字每一各行列宫九个粗线内中在的和与及且都均填入写到至不能得可重复含包只出现次空格使、]/g;

let patterns: readonly { name: string; sure: RegExp; any: RegExp }[] | undefined;

/** The rule that a name such as `Sudoku X` or `anti_knight` stands for, if the whole of it is such a name. */
export function variantNamed(text: string, sureness: Sureness): string | undefined {
  if (text.length > LONGEST_CAPTION) return undefined;
  // The x of a size such as 9x9 names no rule.
  const letters = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\d\s*x\s*\d|\P{L}/gu, "");
  const saysSudoku = /doku|数独/.test(letters);
  if (letters === "" || (sureness === "with sudoku" && !saysSudoku)) return undefined;
  patterns ??= Object.entries(VARIANTS).map(([name, { words, commonWords = words }]) => ({
    name,
    sure: new RegExp(`^(?:${words})`),
    any: new RegExp(`^(?:${words}|${commonWords})`),
  }));
  // A name may be several in a row, as in `Killer X`.
  const names = new Set<string>();
  for (let rest = letters.replace(FILLER, ""); rest !== ""; ) {
    const kind = sureness === "any" || saysSudoku || names.size > 0 ? "any" : "sure";
    const lengths = patterns.map((pattern) => pattern[kind].exec(rest)?.[0].length ?? 0);
    const longest = Math.max(...lengths);
    if (longest === 0) return undefined;
    names.add(patterns[lengths.indexOf(longest)].name);
    rest = rest.slice(longest);
  }
  return [...names].join(", ") || undefined;
}

/** The rule that some phrase of a label or a caption names. After `Rules:`, anything but the usual ones counts. */
export function variantInLabel(label: string, sureness: Sureness): string | undefined {
  const text = withoutQuotedNotes(label);
  if (text.length > LONGEST_CAPTION) return undefined;
  const stated = variantInStatement(text);
  if (stated) return stated;
  const phrases = text
    .replace(CREDITS, "")
    .replace(OTHER_SENSE, "")
    .split(/[,;:#|()[\]=\t]|\s-\s/);
  const named = new Set(phrases.flatMap((phrase) => variantNamed(phrase, sureness) ?? []));
  // A site's menu lists several kinds of Sudoku.
  const isMenu = named.size > 1 && phrases.filter((phrase) => /doku|数独/i.test(phrase)).length > 1;
  if (isMenu || named.size === 0) return undefined;
  // To apply one rule must not drop another that is named beside it.
  for (const phrase of phrases) named.add(variantNamed(phrase, "unmistakable") ?? [...named][0]);
  return asRemarked([...named].join(", "), text);
}

/** The rule in a line that states rules. It may only restate the usual ones, so it has to name another. */
export function variantInStatement(text: string): string | undefined {
  const [, labelled, sentence] = (text.length <= LONGEST_CAPTION && STATES_RULES.exec(text)) || [];
  const stated = (labelled ?? sentence)?.replace(OTHER_SENSE, "");
  if (stated === undefined) return undefined;
  // Chess pieces have no other business in a rule.
  const words = stated.replace(/\b(knight|king)'?s? move/gi, "anti$1").split(/[\s,;.]+/);
  const named = [stated, ...words].flatMap((phrase) => variantNamed(phrase, "unmistakable")?.split(", ") ?? []);
  const names = (labelled && variantsListed(stated)) || (named.length > 0 && doubted([...new Set(named)].join(", ")));
  return names || undefined;
}

/** The rules of a text that only lists names, such as `standard + diagonal and anti-king`. */
export function variantsListed(text: string): string | undefined {
  const parts = text.split(/[,;，、&/]|\+(?=\s*\p{L})|\s(?:and|with|plus)\s/u);
  const others = parts.filter((part) => !isClassicWording(part) || /^\s*x\s*$|sudoku x/i.test(part));
  const names = others.map((part) =>
    isDoubted(part) ? undefined : variantNamed(part.replace(/\brules?\b|规则/gi, ""), "any"),
  );
  return names.length > 0 && names.every(Boolean) ? names.join(", ") : undefined;
}

export function isLevelName(text: string): boolean {
  return LEVEL_NAME.test(text);
}

/** Whether text says no more than that the usual rules apply. */
export function isClassicWording(text: string): boolean {
  const rest = text
    .toLowerCase()
    .replace(/https?:\S+/g, (link) => variantInLink(link) ?? "")
    .replace(/\b(?:no|without) (\p{L}+)/gu, (denial, word) => (variantNamed(word, "unmistakable") ? "" : denial));
  return (rest.replace(CLASSIC_CHARACTERS, " ").match(/\p{L}+/gu) ?? []).every((word) => CLASSIC_WORDS.has(word));
}

/** The rule that the path or a parameter of a link names, as in `/SudokuX.aspx?bd=…` or `?variant=killer`. */
export function variantInLink(link: string): string | undefined {
  const address = link
    .replace(/^(?:\w+:\/\/)?[^/]*/, "")
    .replace(OTHER_SENSE, "")
    .replace(/[\w-]+=(?:0|false|no)(?![^&])/gi, "");
  const stated = /[?&#](?:variant|rules?|type|mode)=([^&]*)/i.exec(address)?.[1] ?? "";
  const parts = address.split(/[/?&=#.,]/).filter((part) => !/\d{3}/.test(part));
  const named = [...new Set(parts.flatMap((part) => variantNamed(part, "unmistakable") ?? []))].join(", ");
  // A path such as `/anti/diagonal/` is not always a list of rules.
  const isPage = (part: string): boolean => /doku/i.test(part) && variantNamed(part, "unmistakable") === named;
  return variantsListed(stated) ?? (named === "" ? undefined : parts.some(isPage) ? named : doubted(named));
}

/** The rule of a puzzle in the format of SumoCue or Solo. */
export function variantInFormat(text: string): string | undefined {
  return Object.keys(VARIANTS).find((name) => VARIANTS[name].format?.test(text));
}

/** Marks a name as one that may mean something else, or be only part of what is meant. It is then not applied unasked. */
export function doubted(name: string): string {
  return name.endsWith("?") ? name : `${name}?`;
}

/** `diagonal+` and `diagonal 1` are one of the two. */
export function isDoubted(name: string): boolean {
  return /\?$|diagonal(?:[+-](?!\p{L})|_? ?\d$)/iu.test(name);
}

/** A bare `diagonal` is as often the symmetry of the givens. */
export function asRemarked(name: string, text: string): string {
  return /diagonal|对角线/i.test(text) && !/doku|数独|rule|variant|规则/i.test(text) ? doubted(name) : name;
}
