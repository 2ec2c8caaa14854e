import { readFileSync } from "node:fs";

const fixture = JSON.parse(readFileSync("test/fixtures/web/version-1.json", "utf8"));

const byCell = (marks) => Array.from({ length: 81 }, (_, cell) => marks[cell] ?? "");

/** Links and storage as version 1 wrote them. The fixture lists only the cells that have marks. */
export const FORMATS = {
  storage: fixture.storage,
  links: fixture.links.map(({ link, game }) => ({
    link,
    game: { ...game, marks: byCell(game.marks), struck: byCell(game.struck) },
  })),
};
