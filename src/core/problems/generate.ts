/** Puzzles that cannot be made as asked, in English. Codes are permanent. */
export const GENERATE_PROBLEMS = {
  "too-few-clues": ({ clues }: { clues: number }): string =>
    `no puzzle with ${clues} clues has exactly one solution; the fewest possible is 17`,
  "too-few-clues-for-size": ({ clues, size }: { clues: number; size: number }): string =>
    `no ${size}x${size} puzzle with ${clues} clues has exactly one solution; ask for more clues`,
  "odd-clues-with-symmetry": ({ clues, size, symmetry }: { clues: number; size: number; symmetry: string }): string =>
    `a ${size}x${size} puzzle with ${symmetry} symmetry has an even number of clues, but these conditions need ${clues}; leave out the symmetry, or ask for another level or number of clues`,
  "clues-not-symmetric": ({
    size,
    symmetry,
    below,
    above,
  }: {
    size: number;
    symmetry: string;
    below: number;
    above: number;
  }): string =>
    `a ${size}x${size} puzzle with ${symmetry} symmetry can have ${below} or ${above} clues, but these conditions need a number in between; ask for another symmetry, level or number of clues`,
  "too-many-clues-for-minimal": ({ clues, size, most }: { clues: number; size: number; most: number }): string =>
    `these conditions need ${clues} clues, but a minimal ${size}x${size} puzzle with more than ${most} is out of reach; ask for fewer clues or a higher level, or allow givens to spare`,
  "rating-needs-classic": ({ size }: { size: number }): string =>
    `only classic 9x9 puzzles have a rating; ask for a level of this ${size}x${size} puzzle instead`,
  "level-out-of-reach": ({ level, size }: { level: string; size: number }): string =>
    `no ${size}x${size} puzzle of level ${level} meets the other conditions; leave out the level, or the clues and techniques`,
  "no-such-rating": ({ min, max }: { min: number; max: number }): string =>
    `no known puzzle rates from ${min} to ${max}; the scale runs from 1.0 to 11.9 and skips some values, so try a wider range`,
  "rating-outside-level": ({ min, max, level }: { min: number; max: number; level: string }): string =>
    `no puzzle of level ${level} rates from ${min} to ${max}; ask for a level or a rating, not both`,
  "needs-not-allowed": ({ needs }: { needs: string }): string =>
    `the puzzle must need ${needs}, which is not among the allowed techniques; add it to them`,
  "needs-too-hard": ({ needs, lowest, max }: { needs: string; lowest: number; max: number }): string =>
    `a puzzle that needs ${needs} rates at least ${lowest.toFixed(1)}, but at most ${max.toFixed(1)} was asked for; allow a higher level or rating`,
  "techniques-too-easy": ({ highest, min }: { highest: number; min: number }): string =>
    `a puzzle that these techniques can finish rates at most ${highest.toFixed(1)}, but at least ${min.toFixed(1)} was asked for; allow more techniques, or a lower level or rating`,
  "techniques-without-singles": (): string =>
    "no puzzle can be finished without singles, and only the listed techniques are allowed; add hidden-single and naked-single",
  "needs-more-clues": ({ clues }: { clues: number }): string =>
    `a puzzle that full houses alone can finish, rated 1.0, has at least ${clues} clues; ask for ${clues} to 70 clues, or allow harder puzzles`,
  "no-grid": ({ size, rules }: { size: number; rules: string }): string =>
    `no ${size}x${size} grid can be filled under these rules (${rules}); leave one of them out, or ask for another size`,
  "rule-needs-technique": ({ rule, technique }: { rule: string; technique: string }): string =>
    `${rule} clues are of no use without ${technique}, which these conditions do not allow; add it to the techniques, or ask for a level too`,
  "neighbors-need-classic": (): string => "neighbours are listed only for a classic 9x9 puzzle",
  "canonical-needs-classic": (): string => "only a classic 9x9 puzzle has a canonical form",
  "variant-not-disguised": (): string => "a variant cannot be disguised, since moving its lines would break its rules",
};
