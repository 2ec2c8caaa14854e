/** What the command itself says. Verdicts, steps and the library's errors have their own wording. */
import { counted, duration, grouped } from "../../api/command.ts";

/** Errors of the operating system, in English and Chinese. */
const REASONS: Readonly<Record<string, readonly [en: string, zh: string]>> = {
  ENOENT: ["no such file or folder", "文件或文件夹不存在"],
  ENOTDIR: ["no such folder", "文件夹不存在"],
  EISDIR: ["it is a folder", "这是一个文件夹"],
  EACCES: ["permission denied", "没有权限"],
  EPERM: ["permission denied, or it is open in another program", "没有权限，或者文件正被其他程序打开"],
  EBUSY: ["it is open in another program", "文件正被其他程序打开"],
  EROFS: ["the disk is read-only", "磁盘是只读的"],
  ENOSPC: ["the disk is full", "磁盘已满"],
  EDQUOT: ["the disk quota is used up", "磁盘配额已用完"],
  EFBIG: ["the file would be too large", "文件过大"],
  EBADF: ["it is not open for writing", "它没有以写入方式打开"],
  ELOOP: ["its links lead in a circle", "符号链接形成了循环"],
  EMFILE: ["too many files are open", "打开的文件过多"],
  ENAMETOOLONG: ["the name is too long", "名称过长"],
  EADDRINUSE: ["it is in use", "端口已被占用"],
};

const english = (code: string): string => REASONS[code]?.[0] ?? code;
const chinese = (code: string): string => REASONS[code]?.[1] ?? code;

const en = {
  unknownOption: (flag: string, command: string): string => `unknown option ${flag}; see "shudu ${command} --help"`,
  foreignOption: (flag: string, command: string): string =>
    `${flag} does not apply to ${command}; see "shudu ${command} --help"`,
  unknownInput: (name: string): string => `${name}: no such file or command; see "shudu --help"`,
  takesNoValue: (flag: string): string => `${flag} takes no value`,
  needsValue: (flag: string, label: string): string => `${flag} needs a value: ${flag} ${label}`,
  badValue: (flag: string, value: string, expected: string): string =>
    `${flag} cannot be "${value}"; it takes ${expected}`,
  needsOption: (flag: string, other: string): string => `${flag} needs ${other}`,
  exclusive: (flag: string, other: string): string => `${flag} cannot be used with ${other}`,
  takesNoInput: (command: string, input: string): string => `${command} takes no input, but was given "${input}"`,
  noMatch: (pattern: string): string => `no file matches ${pattern}`,
  rulesCaption: (rules: string): string => `Rules: ${rules}`,
  readFromPicture: "Read from the picture",
  readWithEntries: "Read from the picture, with the player's entries",
  rulesNeedClues: (names: string): string =>
    `--rules ${names} is only for generate, because such a puzzle needs its clues; give it as an f-puzzles link or JSON, or a jigsaw with a map of its regions`,
  onePuzzle: "--progress goes with exactly one puzzle, but there are several",
  oneProgress: (name: string): string => `--progress takes one grid, but ${name} has several`,
  onePattern:
    "--pattern takes one grid, but this has several; choose one with --sheet and --range, or save it in a file of its own",
  patternGivenUp:
    "The pattern may have no such puzzle at all. Another clue or two, above all in its emptiest part, helps most.",
  overwritesPattern: (name: string): string => `${name} holds the pattern; name another file`,
  chooseGrid: (reason: string, flags: string): string => `${reason}; choose one, for example with ${flags}`,
  separateGrid: (reason: string): string => `${reason}; type the one you mean, or save it in a file of its own`,
  oneInput: "--in-place needs exactly one input file",
  notInPlace: (name: string): string =>
    `--in-place alone fills in a workbook (.xlsx, .xlsm) or adds columns to a CSV list; ${name} would lose its content, so name the output with -o`,
  badExtension: (command: string, extension: string, known: string): string =>
    `${command} does not write ${extension} files; use ${known}`,
  otherCompression: (extension: string): string => `${extension} files are not written; use .gz, as in puzzles.txt.gz`,
  oldWorkbook: (extension: string): string => `${extension} files are not written; use .xlsx`,
  overwritesInput: (name: string): string =>
    `${name} is an input; name another file, or add --in-place to overwrite it`,
  wouldLoseNotes: (name: string): string =>
    `${name} is left as it was, since it would lose its names, notes or ratings; add --layout annotated to keep them, or --format line to drop them`,
  wouldLoseUnreadable: (name: string): string =>
    `${name} is left as it was, since it would lose the text of its unreadable records; mend them, or write to another file`,
  appendsToInput: "standard output goes to an input file; name another file",
  cannotRead: (name: string, code: string): string => `cannot read ${name}: ${english(code)}`,
  cannotWrite: (name: string, code: string): string => `cannot write ${name}: ${english(code)}`,
  cannotListen: (port: number, code: string): string =>
    `cannot listen on port ${port}: ${english(code)}; choose another with --port`,
  tooManyForDocument: (count: number): string =>
    `more than ${grouped(count)} puzzles are too many for this kind of file; write a .csv or .txt file, with no option for printing or layout`,
  internal: (message: string): string => `internal error, please report it: ${message}`,
  within: (name: string, sentence: string): string => `${name}: ${sentence}`,

  puzzle: "Puzzle",
  solution: "Solution",
  example: (number: number): string => `Solution ${number}`,
  numbered: (number: number): string => `Puzzle ${number}`,
  numberedGraded: (number: number, level: string, rating?: string): string =>
    `Puzzle ${number}: ${level}${rating ? `, rating ${rating}` : ""}`,
  positionLeftOut: "Entries or pencil marks are left out; JSON and CSV keep them.",
  notesLeftOut:
    "This format has no place for some of the names, notes or ratings beside the puzzles; --layout annotated, JSON and CSV keep them all.",
  raiseBudget: (flag: string, budget: number): string => `To search for longer, add ${flag} ${budget}.`,
  macrosLeftOut: "The workbook's macros are left out of an .xlsx file; write .xlsm to keep them.",
  standIns: (count: number): string =>
    `The PDF cannot show ${counted(count, "character")} that the setter used, and has letters in brackets instead. Write .html to keep everything.`,
  outOfSteps: "Stopped at the step limit; raise it with --max-steps. The verdict does not depend on it.",
  outOfBudget: "Stopped early, so the true rating is at least this. Raise --budget to go on.",
  beyondLogic: "No known technique goes further, so the puzzle is at least this hard.",
  counted: (count: number): string => `${counted(count, "solution")}.`,
  capped: (count: number): string =>
    `More than ${counted(count, "solution")}: the limit stopped the count (see --limit).`,
  countStopped: (count: number): string => `At least ${counted(count, "solution")}: the budget stopped the count.`,
  candidates: "The digits that each cell takes in some solution",
  unsettled: (count: number): string =>
    `The budget ran out before ${counted(count, "digit")} shown here could be confirmed or ruled out.`,
  noneYet: "The budget ran out before any solution was found.",
  levelled: (level: string, hardest: string): string => `Level: ${level}. Hardest technique: ${hardest}.`,
  rated: (rating: string, level: string, hardest: string): string =>
    `Rating ${rating}, ${level}. Hardest technique: ${hardest}.`,
  opening: (rating: string, pearl: string, diamond: string): string =>
    `ED=${rating}/${pearl}/${diamond}: the steps up to the first digit rate ${pearl}, and the very first step ${diamond}.`,
  full: "The grid is already full, so it rates 0.",

  working: (elapsed: number): string => `Working for ${duration(elapsed)}`,
  searching: (percent: number, solutions: number | undefined, elapsed: number): string =>
    `Searched about ${percent}% in ${duration(elapsed)}${solutions ? `; ${counted(solutions, "solution")} so far` : ""}`,
  atStep: (step: number, elapsed: number): string => `Step ${grouped(step)} after ${duration(elapsed)}`,
  progress: (done: number, rate: number): string => `${grouped(done)} done, ${grouped(rate)} a second`,
  progressOf: (percent: number, done: number, rate: number, left: number): string =>
    `${percent}%: ${grouped(done)} done, ${grouped(rate)} a second, ${duration(left)} left`,
  summary: (count: number, elapsed: number): string => `${counted(count, "puzzle")} in ${duration(elapsed)}.`,
  summaryOf: (count: number, elapsed: number, parts: readonly string[]): string =>
    `${counted(count, "puzzle")} in ${duration(elapsed)}: ${parts.join(", ")}.`,
  tally: {
    unique: (count: number): string => `${grouped(count)} with one solution`,
    multiple: (count: number): string => `${grouped(count)} with several solutions`,
    none: (count: number): string => `${grouped(count)} with no solution`,
    invalid: (count: number): string => `${grouped(count)} invalid`,
    unknown: (count: number): string => `${grouped(count)} out of budget`,
    unreadable: (count: number): string => `${grouped(count)} unreadable`,
    stopped: (count: number): string => `${grouped(count)} stopped early`,
  },
  /** In place of `tally.invalid` where there are variants, whose givens may break a rule without a repeat. */
  breakRules: (count: number): string => `${grouped(count)} invalid`,
  wrote: (name: string): string => `Wrote ${name}.`,
  hasAnswers: "The workbook has a sheet of answers. To make one for pupils, add --no-answers.",
  kept: (name: string): string => `There was no puzzle to write, so ${name} is left as it was.`,
  serving: "Open this address in your browser. Ctrl-C stops the server.",
};

const zh: typeof en = {
  unknownOption: (flag, command) => `没有 ${flag} 这个选项；请看“shudu ${command} --help”`,
  foreignOption: (flag, command) => `${flag} 不适用于 ${command}；请看“shudu ${command} --help”`,
  unknownInput: (name) => `${name}：没有这个文件或命令；请看“shudu --help”`,
  takesNoValue: (flag) => `${flag} 不需要值`,
  needsValue: (flag, label) => `${flag} 需要一个值：${flag} ${label}`,
  badValue: (flag, value, expected) => `${flag} 不能是“${value}”；可用的值：${expected}`,
  needsOption: (flag, other) => `${flag} 需要和 ${other} 一起使用`,
  exclusive: (flag, other) => `${flag} 不能和 ${other} 一起使用`,
  takesNoInput: (command, input) => `${command} 不接受输入，却收到了“${input}”`,
  noMatch: (pattern) => `没有文件与 ${pattern} 匹配`,
  rulesCaption: (rules) => `规则：${rules}`,
  readFromPicture: "从图片中读出",
  readWithEntries: "从图片中读出（含已填的数字）",
  rulesNeedClues: (names) =>
    `--rules ${names} 只用于 generate，因为这类题目需要线索；请使用 f-puzzles 链接或 JSON，锯齿数独也可以附上宫的分布图`,
  onePuzzle: "--progress 只能对应一道题，但输入中有多道",
  oneProgress: (name) => `--progress 只接受一个盘面，但 ${name} 中有多个`,
  onePattern: "--pattern 只接受一个盘面，但这里有多个；请用 --sheet 和 --range 选定一个，或把它单独存为一个文件",
  patternGivenUp: "这个图案也可能根本没有这样的题目。最有效的办法是再加一两个提示数，尤其是在最空的地方。",
  overwritesPattern: (name) => `${name} 是图案文件；请换一个文件名`,
  chooseGrid: (reason, flags) => `${reason}；请选定一个，例如使用 ${flags}`,
  separateGrid: (reason) => `${reason}；请直接写出所要的那一个，或把它单独存为一个文件`,
  oneInput: "--in-place 需要恰好一个输入文件",
  notInPlace: (name) =>
    `单独使用 --in-place 只能填写工作簿（.xlsx、.xlsm）或给 CSV 列表加列；${name} 的原有内容会丢失，请用 -o 指定输出文件`,
  badExtension: (command, extension, known) => `${command} 不能写出 ${extension} 文件；请改用 ${known}`,
  otherCompression: (extension) => `不能写出 ${extension} 文件；请改用 .gz，例如 puzzles.txt.gz`,
  oldWorkbook: (extension) => `不能写出 ${extension} 文件；请改用 .xlsx`,
  overwritesInput: (name) => `${name} 是输入文件；请换一个文件名，或加上 --in-place 覆盖它`,
  wouldLoseNotes: (name) =>
    `覆盖会丢失名称、备注或难度，因此 ${name} 保持原样；要保留请加上 --layout annotated，要去掉请加上 --format line`,
  wouldLoseUnreadable: (name) =>
    `覆盖会丢失无法读取的记录的原文，因此 ${name} 保持原样；请先改正它们，或写到另一个文件`,
  appendsToInput: "标准输出指向了输入文件；请换一个文件",
  cannotRead: (name, code) => `无法读取 ${name}：${chinese(code)}`,
  cannotWrite: (name, code) => `无法写入 ${name}：${chinese(code)}`,
  cannotListen: (port, code) => `无法监听端口 ${port}：${chinese(code)}；请用 --port 另选一个`,
  tooManyForDocument: (count) =>
    `这种文件最多容纳 ${grouped(count)} 道题；请改为写出 .csv 或 .txt，并去掉打印和版式选项`,
  internal: (message) => `内部错误，请向我们报告：${message}`,
  within: (name, sentence) => `${name}：${sentence}`,

  puzzle: "题目",
  solution: "答案",
  example: (number) => `解 ${number}`,
  numbered: (number) => `第 ${number} 题`,
  numberedGraded: (number, level, rating) => `第 ${number} 题：${level}${rating ? `，难度 ${rating}` : ""}`,
  positionLeftOut: "已填数字或候选数没有写出；JSON 和 CSV 可以保留它们。",
  notesLeftOut: "这种格式放不下题目旁的部分名称、备注或难度；--layout annotated、JSON 和 CSV 可以全部保留。",
  raiseBudget: (flag, budget) => `要搜索更久，请加上 ${flag} ${budget}。`,
  macrosLeftOut: ".xlsx 文件不包含工作簿中的宏；要保留宏，请写出 .xlsm。",
  standIns: (count) =>
    `作者用的字符中有 ${grouped(count)} 个无法印在 PDF 里，已用方括号里的字母代替；写出 .html 可以全部保留。`,
  outOfSteps: "已达到步数上限；可用 --max-steps 调高。结论不受影响。",
  outOfBudget: "评级提前停止，实际难度不低于此值。调高 --budget 可以继续。",
  beyondLogic: "已知的技巧无法继续，实际难度不低于此。",
  counted: (count) => `共 ${grouped(count)} 个解。`,
  capped: (count) => `超过 ${grouped(count)} 个解：计数达到上限后停止（见 --limit）。`,
  countStopped: (count) => `至少 ${grouped(count)} 个解：计算量用完后停止了计数。`,
  candidates: "每格在各个解中可能的数字",
  unsettled: (count) => `计算量已用完，所列数字中还有 ${grouped(count)} 个未能确认或排除。`,
  noneYet: "计算量已用完，还没有找到任何解。",
  levelled: (level, hardest) => `级别：${level}。最难的技巧：${hardest}。`,
  rated: (rating, level, hardest) => `难度 ${rating}，${level}。最难的技巧：${hardest}。`,
  opening: (rating, pearl, diamond) =>
    `ED=${rating}/${pearl}/${diamond}：填出第一个数字的难度为 ${pearl}，第一步的难度为 ${diamond}。`,
  full: "盘面已经填满，难度为 0。",

  working: (elapsed) => `正在计算，已用时 ${duration(elapsed)}`,
  searching: (percent, solutions, elapsed) =>
    `已搜索约 ${percent}%，用时 ${duration(elapsed)}${solutions ? `，已找到 ${grouped(solutions)} 个解` : ""}`,
  atStep: (step, elapsed) => `第 ${grouped(step)} 步，已用时 ${duration(elapsed)}`,
  progress: (done, rate) => `已完成 ${grouped(done)} 道，每秒 ${grouped(rate)} 道`,
  progressOf: (percent, done, rate, left) =>
    `${percent}%：已完成 ${grouped(done)} 道，每秒 ${grouped(rate)} 道，还需 ${duration(left)}`,
  summary: (count, elapsed) => `共 ${grouped(count)} 道题，用时 ${duration(elapsed)}。`,
  summaryOf: (count, elapsed, parts) => `共 ${grouped(count)} 道题，用时 ${duration(elapsed)}：${parts.join("，")}。`,
  tally: {
    unique: (count) => `${grouped(count)} 道有唯一解`,
    multiple: (count) => `${grouped(count)} 道有多个解`,
    none: (count) => `${grouped(count)} 道无解`,
    invalid: (count) => `${grouped(count)} 道有数字重复`,
    unknown: (count) => `${grouped(count)} 道用完了计算量`,
    unreadable: (count) => `${grouped(count)} 道无法读取`,
    stopped: (count) => `${grouped(count)} 道提前停止`,
  },
  breakRules: (count) => `${grouped(count)} 道违反规则`,
  wrote: (name) => `已写入 ${name}。`,
  hasAnswers: "工作簿里附有答案。要发给学生，请加上 --no-answers。",
  kept: (name) => `没有可写出的题目，${name} 保持原样。`,
  serving: "请在浏览器中打开这个地址。按 Ctrl-C 停止服务。",
};

export type CommandWords = typeof en;

export const COMMAND_WORDS = { en, zh };
