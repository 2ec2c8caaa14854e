import { fail, ShuduError } from "../../core/error.ts";
import { bytesOf, unpacked } from "../files/read.ts";

export type Content = Uint8Array | ArrayBuffer | string;

export interface HandIn {
  /** The name of the file, with its folder if it has one. */
  readonly name: string;
  /** Its bytes or its text, or a function that gets them when its turn comes. */
  readonly content: Content | (() => Content | Promise<Content>);
}

export async function contentBytes(content: Content): Promise<Uint8Array> {
  return typeof content === "string" ? new TextEncoder().encode(content) : unpacked(bytesOf(content));
}

/** @throws ShuduError if the file cannot be got. */
export async function bytesHandedIn({ content }: HandIn): Promise<Uint8Array> {
  const get = async (): Promise<Content> => (typeof content === "function" ? content() : content);
  const refuse = (error: Error): never => {
    if (error instanceof ShuduError) throw error;
    return fail("file-not-opened", undefined, { reason: String(error?.message ?? error) });
  };
  return contentBytes(await get().catch(refuse));
}
