/**
 * Picks from the compiler's declarations those that the public entries reach, name by name. A module also declares what
 * it exports only to its neighbours, and that would bring in others, and the types of packages that an install lacks.
 */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";

const COMMENTS = String.raw`(?:/\*\*(?:(?!\*/).)*\*/\n)*`;
const START = `^${COMMENTS}(?=(?:import|export|declare|type|interface) )`;
/** The compiler starts each statement, and the comments above it, at the margin. It lasts until the next one. */
const STATEMENT = new RegExp(`${START}(.*?)\n(?=${START}|(?!.))`, "gms");
const DECLARED = /^(?:export )?(?:declare )?(?:abstract )?(?:class|const|let|function|interface|type) ([\w$]+)/;
const LIST = /^(import|export)( type)? \{(.*)\}(?: from "(.*)")?;$/;
const INLINE_IMPORT = /import\("([^"]+)"\)(?:\.([\w$]+))?/g;

/** A statement that gives a module one name. A function with overloads has several. */
interface Part {
  readonly name: string;
  readonly text: string;
  /** The names that it may mention, each with the path of the module that has it. Without a name, all of that module. */
  readonly needs: readonly (readonly [path: string | undefined, name: string | undefined])[];
}

function listParts([, verb, type = "", items, path]: RegExpExecArray): Part[] {
  return (items.match(/[^,\s][^,]*[\w$]|[\w$]/g) ?? []).map((item) => {
    const [theirs, name = theirs] = item.replace(/^type /, "").split(" as ");
    return { name, text: `${verb}${type} { ${item} }${path ? ` from "${path}"` : ""};`, needs: [[path, theirs]] };
  });
}

function partsOf(file: string): Part[] {
  return [...readFileSync(file, "utf8").matchAll(STATEMENT)].flatMap(([text, statement]) => {
    const list = LIST.exec(statement);
    if (list) return listParts(list);
    const [, name] = DECLARED.exec(statement) ?? [];
    if (!name) throw new Error(`${file} has a kind of statement that is not known here: ${statement}`);
    const code = statement.replace(/\/\*\*.*?\*\//gs, "");
    const imported = [...code.matchAll(INLINE_IMPORT)].map(([, path, name]) => [path, name] as const);
    // Neither a string nor the name of a field or parameter refers to anything.
    const words = code.replace(/"[^"]*"|(?<=[({,;]\s*(?:readonly )?)[\w$]+\??:/g, "").match(/[\w$]+/g) ?? [];
    return { name, text: text.trimEnd(), needs: [...imported, ...words.map((word) => [undefined, word] as const)] };
  });
}

/** The text of each module that the `entries` need, such as `api/index`. `pathTo` gives the path to import one by. */
export function reachedDeclarations(
  folder: string,
  entries: readonly string[],
  pathTo: (module: string) => string,
): Map<string, string> {
  const modules = new Map<string, Part[]>();
  const reached = new Set<Part>();

  function moduleAt(path: string, importer: string): string {
    if (!path.startsWith("."))
      throw new Error(`A public type in ${importer} mentions ${path}, which an install lacks.`);
    return posix.join(posix.dirname(importer), path.replace(/\.[jt]s$/, ""));
  }

  function reach(module: string, wanted?: string): void {
    const parts = modules.get(module) ?? partsOf(join(folder, `${module}.d.ts`));
    modules.set(module, parts);
    for (const part of parts) {
      if (reached.has(part) || part.name !== (wanted ?? part.name)) continue;
      reached.add(part);
      for (const [path, name] of part.needs) reach(path ? moduleAt(path, module) : module, name);
    }
  }

  for (const entry of entries) reach(entry);
  return new Map(
    [...modules].map(([module, parts]) => {
      const kept = parts.flatMap((part) => (reached.has(part) ? part.text : [])).join("\n");
      const text = kept.replace(/(?<=\} from "|import\(")\.[^"]+/g, (path) => pathTo(moduleAt(path, module)));
      // Without the empty list, whatever a file of declarations holds counts as exported.
      return [module, `${text}\nexport {};\n`];
    }),
  );
}
