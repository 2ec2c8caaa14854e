/** An illustrated page for the steps of one or more puzzles. */

import { type Content, element, htmlDocument, type Markup } from "../markup.ts";
import { BADGE_GROUP, badge, drawScene, linkStroke, PICTURE, type Scene } from "./board.ts";
import type { CandidateMark } from "./mark.ts";
import { FONT } from "./style.ts";

export interface WalkthroughWords {
  readonly tag: string;
  readonly start: string;
  readonly finish: string;
  readonly key: string;
  readonly terms: string;
  readonly roles: Readonly<Record<CandidateMark["role"], string>>;
  readonly links: Readonly<Record<"strong" | "weak" | "deduced", string>>;
  readonly tally: (steps: number) => string;
  readonly proof: string;
}

export interface Panel {
  readonly scene: Scene;
  /** The technique's name, which the tally counts. */
  readonly name: string;
  readonly title: string;
  readonly text: string;
  readonly eureka?: string;
  readonly proof: readonly { readonly label?: string; readonly depth: number; readonly text: string }[];
  /** A single, which needs less room than the rest. */
  readonly isSmall: boolean;
}

export interface Chapter {
  readonly heading?: string;
  readonly verdict: readonly string[];
  readonly start: Scene;
  readonly panels: readonly Panel[];
  readonly finish: Scene;
  readonly outcome: readonly string[];
}

const STYLE = `
*{box-sizing:border-box}
html{background:#fff;color:#1c2330;font:16px/1.6 Inter,system-ui,"PingFang SC","Noto Sans CJK SC","Microsoft YaHei",sans-serif}
body{max-width:68rem;margin:0 auto;padding:2rem 1.25rem 4rem;overflow-wrap:anywhere}
h1{font-size:2rem;line-height:1.2;margin:0 0 1.25rem}
h2{font-size:1.4rem;margin:2.5rem 0 0}
h3{font-size:1.05rem;margin:0 0 .3rem}
p{margin:0 0 .6rem}
ul,ol{list-style:none;margin:0;padding:0}
a{color:#1d4fa8}
svg{display:block;width:100%;height:auto}
aside{background:#f4f6f9;border-radius:.6rem;padding:1rem 1.25rem;font-size:.9rem}
aside h2{font-size:1rem;margin:0 0 .3rem}
aside ul{display:flex;flex-wrap:wrap;gap:.3rem 1.4rem}
aside li{display:flex;align-items:center;gap:.4rem}
aside svg{width:1.7rem;flex:none}
nav ul{display:flex;flex-wrap:wrap;gap:.3rem 1.4rem;margin-top:1rem}
.steps{display:grid;grid-template-columns:repeat(3,1fr);gap:0 1.75rem}
.steps>li,.wide{border-top:1px solid #dde1e7;padding:1.25rem 0;break-inside:avoid;min-width:0}
.steps>li:not(.wide){font-size:.9rem}
.steps>li:not(.wide)>svg{margin-bottom:.6rem}
.wide{grid-column:1/-1;display:grid;grid-template-columns:minmax(0,32rem) minmax(35%,1fr);gap:0 2rem;align-items:start}
.wide>div{padding-top:1.2rem}
@media screen and (min-width:46.01rem){.wide>svg{position:sticky;top:.5rem}}
header.wide{border:0}
.number{display:inline-block;min-width:1.9em;margin-right:.5em;padding:0 .4em;border-radius:1em;background:#1c2330;color:#fff;font-size:.85em;text-align:center}
.tally{display:flex;flex-wrap:wrap;gap:.4rem}
.tally a{display:block;padding:.1rem .7rem;border:1px solid #c9ced6;border-radius:1rem;font-size:.9rem;text-decoration:none}
code{display:block;padding:.5rem .7rem;border-radius:.4rem;background:#f4f6f9;font:.85rem/1.5 ui-monospace,Menlo,Consolas,monospace}
details{margin-top:.6rem;font-size:.9rem}
summary{cursor:pointer;color:#1d4fa8;margin-bottom:.4rem}
details p{margin:0;padding:.1rem 0 .1rem 3.6em;text-indent:-3em}
details b{display:inline-block;min-width:3em;padding-right:.6em;text-indent:0;color:#5b6472}
.nested{margin-left:1em;border-left:2px solid #c9ced6}
.nested.deep{margin-left:2em}
@media screen and (max-width:46rem){.steps,.wide{grid-template-columns:minmax(0,1fr)}.wide>div{padding-top:.6rem}}
@page{margin:14mm}
@media print{
html{font-size:9.5pt;print-color-adjust:exact;-webkit-print-color-adjust:exact}
body{max-width:none;padding:0}
.wide{grid-template-columns:78mm 1fr}
.steps>li,.wide{padding:.7rem 0}
section+section{break-before:page}
nav,details:not([open]){display:none}
}
`;

function picture(scene: Scene, description: string): Markup {
  return element("svg", { ...PICTURE, "aria-label": description }, drawScene(scene));
}

function key(words: WalkthroughWords): Markup {
  const icon = { viewBox: "-20 -20 40 40", "aria-hidden": "true", "font-family": FONT, "text-anchor": "middle" };
  const entry = (sample: Content, meaning: string): Markup =>
    element("li", {}, element("svg", { ...icon, ...BADGE_GROUP }, sample), meaning);
  const roles = Object.keys(words.roles) as CandidateMark["role"][];
  const entries = [
    ...roles.map((role) => entry(badge(role, 5, { x: 0, y: 0 }), words.roles[role])),
    ...(["strong", "weak", "deduced"] as const).map((role) =>
      entry(linkStroke({ role, path: "M-18 0h36" }), words.links[role]),
    ),
  ];
  return element("aside", {}, element("h2", {}, words.key), element("p", {}, words.terms), element("ul", {}, entries));
}

function proofDetails(words: WalkthroughWords, { proof }: Panel): Content {
  if (proof.length === 0) return undefined;
  const lines = proof.map(({ label = "", depth, text }) =>
    element(
      "p",
      { class: depth > 1 ? "nested deep" : depth > 0 ? "nested" : undefined },
      element("b", {}, label),
      text,
    ),
  );
  return element("details", {}, element("summary", {}, words.proof), lines);
}

function stepId(chapter: number, step: number): string {
  return `puzzle-${chapter + 1}-step-${step + 1}`;
}

function panelItem(words: WalkthroughWords, panel: Panel, chapter: number, step: number): Markup {
  const { scene, title, text, eureka, isSmall } = panel;
  const heading = element("h3", {}, element("span", { class: "number" }, step + 1), " ", title);
  const caption = element(
    "div",
    {},
    heading,
    element("p", {}, text),
    eureka && element("code", {}, eureka),
    proofDetails(words, panel),
  );
  const attributes = { id: stepId(chapter, step), class: isSmall ? undefined : "wide" };
  return element("li", attributes, picture(scene, title), caption);
}

/** Each technique with its count, as a link to its first use. */
function tally(words: WalkthroughWords, { panels }: Chapter, chapter: number): Content {
  if (panels.length === 0) return undefined;
  const names = panels.map(({ name }) => name);
  const items = [...new Set(names)].map((name) => {
    const text = `${name} × ${names.filter((other) => other === name).length}`;
    return element("li", {}, element("a", { href: `#${stepId(chapter, names.indexOf(name))}` }, text));
  });
  return [element("p", {}, words.tally(panels.length)), element("ul", { class: "tally" }, items)];
}

function section(words: WalkthroughWords, chapter: Chapter, index: number): Markup {
  const { heading, verdict, start, panels, finish, outcome } = chapter;
  const opening = element(
    "div",
    {},
    verdict.map((line) => element("p", {}, line)),
    tally(words, chapter, index),
  );
  const ending = element(
    "div",
    {},
    outcome.map((line) => element("p", {}, element("strong", {}, line))),
  );
  return element(
    "section",
    { id: `puzzle-${index + 1}` },
    heading && element("h2", {}, heading),
    element("header", { class: "wide" }, picture(start, words.start), opening),
    element(
      "ol",
      { class: "steps" },
      panels.map((panel, step) => panelItem(words, panel, index, step)),
    ),
    outcome.length > 0 ? element("footer", { class: "wide" }, picture(finish, words.finish), ending) : undefined,
  );
}

function contents(chapters: readonly Chapter[]): Content {
  if (chapters.length < 2) return undefined;
  const items = chapters.map(({ heading }, index) =>
    element("li", {}, element("a", { href: `#puzzle-${index + 1}` }, heading)),
  );
  return element("nav", {}, element("ul", {}, items));
}

export function walkthroughPage(words: WalkthroughWords, title: string, chapters: readonly Chapter[]): string {
  const sections = chapters.map((chapter, index) => section(words, chapter, index));
  const main = element("main", {}, element("h1", {}, title), key(words), contents(chapters), sections);
  return htmlDocument({ lang: words.tag, title, style: STYLE }, main);
}
