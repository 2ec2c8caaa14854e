/** Turns a function of the library into one that runs in a worker. It knows none of the options but `signal`. */
import { fail } from "../../core/data-error.ts";
import { shown } from "../../core/options.ts";
import type { Calls } from "./calls.ts";
import { runInWorker, type Task } from "./pool.ts";

export interface SignalOption {
  /** Aborting it ends the work, and rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
}

type WithSignal<Values extends unknown[], At extends number> = {
  [Index in keyof Values]: Index extends `${At}` ? Values[Index] & SignalOption : Values[Index];
};

/** Up to three overloads, each with a promise for its result and a signal in the options, which are argument `At`. */
export type InWorker<Call, At extends number> = Call extends {
  (...values: infer First): infer FirstResult;
  (...values: infer Second): infer SecondResult;
  (...values: infer Third): infer ThirdResult;
}
  ? {
      (...values: WithSignal<First, At>): Promise<FirstResult>;
      (...values: WithSignal<Second, At>): Promise<SecondResult>;
      (...values: WithSignal<Third, At>): Promise<ThirdResult>;
    }
  : never;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A copy as of now, since a call may have to wait while the game goes on. */
function copied(option: string, value: unknown, holders: readonly unknown[] = []): unknown {
  try {
    return structuredClone(value);
  } catch {
    if (typeof value !== "object" || value === null || holders.includes(value)) {
      return fail("bad-option", undefined, { option, value: typeof value, expected: "JSON" });
    }
    // The state of many frameworks is a proxy, which cannot be cloned.
    const copy = (key: string, item: unknown): unknown => copied(`${option}.${key}`, item, [...holders, value]);
    if (Array.isArray(value)) return value.map((item, index) => copy(String(index), item));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(key, item)]));
  }
}

function checkedSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined || signal === null) return undefined;
  if (typeof Object(signal).addEventListener === "function" && "aborted" in Object(signal))
    return signal as AbortSignal;
  return fail("bad-option", undefined, { option: "signal", value: shown(signal), expected: "AbortSignal" });
}

function taskOf(name: keyof Calls, given: readonly unknown[], options: unknown): Task {
  const { signal, ...others } = isRecord(options) ? options : { signal: undefined };
  const fields = Object.entries(others);
  const callbacks = Object.fromEntries(fields.filter(([, value]) => typeof value === "function"));
  const data = Object.fromEntries(fields.filter(([, value]) => typeof value !== "function"));
  const request = {
    name,
    inputs: given.map((input) => copied("input", input)),
    // Anything but an object is left for the function itself to refuse.
    options: copied("options", isRecord(options) ? data : options),
    callbacks: Object.keys(callbacks),
  };
  return { request, callbacks: callbacks as Task["callbacks"], signal: checkedSignal(signal) };
}

export function inWorker<Name extends keyof Calls, At extends number>(name: Name, at: At): InWorker<Calls[Name], At> {
  const call = async (...values: unknown[]): Promise<unknown> => {
    const inputs = Array.from({ length: at }, (_, index) => values[index]);
    return runInWorker(taskOf(name, inputs, values[at]));
  };
  return call as InWorker<Calls[Name], At>;
}
