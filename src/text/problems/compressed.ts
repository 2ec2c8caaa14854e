import type { COMPRESSED_PROBLEMS } from "../../core/problems/compressed.ts";

export const COMPRESSED_PROBLEMS_ZH: typeof COMPRESSED_PROBLEMS = {
  "damaged-gzip": () => "gzip 文件不完整或已损坏；请重新复制或下载",
  "unsupported-compression": ({ kind }) => `无法读取 ${kind} 文件；请先解压，如需压缩请改用 gzip`,
  "unpacked-too-large": ({ megabytes }) => `文件解压后超过 ${megabytes} MB，这是一次能读入的上限`,
};
