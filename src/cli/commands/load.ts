import type { CommandName } from "../arguments/options.ts";
import type { Command, OnStep, Task } from "./command.ts";
import { command as solveCommand } from "./solve.ts";

type CommandModule = { command(task: Task, onStep: OnStep): Command };

/** The code of each command but the default loads only when it is used. */
const COMMAND_MODULES: Record<
  Exclude<CommandName, "serve" | "check" | "worksheet" | "book">,
  () => Promise<CommandModule>
> = {
  solve: async () => ({ command: solveCommand }),
  count: () => import("./count.ts"),
  hint: () => import("./hint.ts"),
  explain: () => import("./explain.ts"),
  rate: () => import("./rate.ts"),
  generate: () => import("./generate.ts"),
  convert: () => import("./convert.ts"),
  neighbors: () => import("./neighbors.ts"),
  inspect: () => import("./inspect.ts"),
};

export async function loadCommand(task: Task, onStep: OnStep = () => {}): Promise<Command> {
  return (await COMMAND_MODULES[task.command as keyof typeof COMMAND_MODULES]()).command(task, onStep);
}
