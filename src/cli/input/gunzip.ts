/** A gzipped file or pipe, unpacked as it is read. zlib works on another thread, a little ahead of the reader. */
import { createGunzip } from "node:zlib";
import { type ByteSource, checkUnpacked, compressionError, LARGEST_LIST_MB, MEGABYTE } from "../../api/command.ts";
import { Backlog } from "./byte-sources.ts";

const PACKED_BYTES = 1 << 18;
const UNPACKED_BYTES = 1 << 19;
/** Enough to tell an archive. */
const HEAD_BYTES = 512;

class Unpacker {
  private readonly zlib = createGunzip({ chunkSize: UNPACKED_BYTES });
  private readonly packed: ByteSource;
  private fed = 0;
  /** Where the last byte other than zero was. Only zeros may follow the last member. */
  private filled = 0;
  private state: "hungry" | "busy" | "fed" | "ended" | "failed" = "hungry";
  private wake = (): void => {};

  constructor(packed: ByteSource) {
    this.packed = packed;
    this.zlib.on("readable", () => this.wake());
    this.zlib.on("end", () => this.enter("ended"));
    this.zlib.on("error", () => this.enter("failed"));
  }

  /** How many packed bytes have been unpacked. */
  get used(): number {
    return this.zlib.bytesWritten;
  }

  /** The next bytes, or undefined at the end. That is reached only when every member has passed its check. */
  async next(): Promise<Buffer | undefined> {
    for (;;) {
      if (this.state === "failed") throw compressionError("damaged-gzip");
      if (this.state === "ended") return this.checkRest();
      // A pipe may be silent for long, so what has come is handed on first.
      if (this.state === "hungry" && (this.packed.size !== undefined || this.zlib.readableLength === 0)) {
        await this.feed();
        continue;
      }
      const bytes = this.zlib.read();
      if (bytes) return bytes;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  private enter(state: Unpacker["state"]): void {
    if (this.state !== "failed") this.state = state;
    this.wake();
  }

  private async take(): Promise<Buffer> {
    const bytes = Buffer.from(await this.packed.peek(PACKED_BYTES, 1));
    this.packed.skip(bytes.length);
    const last = bytes.findLastIndex((byte) => byte !== 0);
    if (last >= 0) this.filled = this.fed + last + 1;
    this.fed += bytes.length;
    return bytes;
  }

  private async feed(): Promise<void> {
    const bytes = await this.take();
    if (this.state !== "hungry") return;
    this.state = bytes.length > 0 ? "busy" : "fed";
    if (bytes.length === 0) this.zlib.end();
    else this.zlib.write(bytes, () => this.state === "busy" && this.enter("hungry"));
  }

  /** zlib stops without a word at a member whose first byte has been zeroed. */
  private async checkRest(): Promise<undefined> {
    while (this.filled <= this.used) if ((await this.take()).length === 0) return undefined;
    throw compressionError("damaged-gzip");
  }
}

/** @throws ShuduError, here or from `peek`, if the bytes are damaged or too many are asked for at once. */
export async function gunzipped(packed: ByteSource): Promise<ByteSource> {
  const unpacker = new Unpacker(packed);
  const backlog = new Backlog(2 * UNPACKED_BYTES);
  let [unpacked, ended] = [0, false];
  const source: ByteSource = {
    async peek(most, least = most) {
      while (!ended && backlog.length < (packed.size === undefined ? least : most)) {
        if (backlog.length > LARGEST_LIST_MB * MEGABYTE)
          throw compressionError("unpacked-too-large", { megabytes: LARGEST_LIST_MB });
        const bytes = await unpacker.next();
        ended = !bytes;
        if (bytes) unpacked += backlog.append(bytes.length, (room) => bytes.copy(room));
      }
      return backlog.first(most);
    },
    skip: (length) => backlog.skip(length),
    likelySize: () => packed.size && (unpacked * packed.size) / unpacker.used,
  };
  checkUnpacked(await source.peek(HEAD_BYTES));
  return source;
}
