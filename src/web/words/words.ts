import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

/** The page's own wording. It has a `lang`, so it also serves as the options of the library's wording functions. */
export type Words = typeof en;

export const WORDS = { en, zh };

export const WordsContext = createContext<Words>(en);

export function useWords(): Words {
  return useContext(WordsContext);
}
