/** The names by which setters ask for a symmetry. */
import { oneOf } from "../core/options.ts";
import { SYMMETRIES, type Symmetry } from "./symmetry.ts";

/** As in qqwing, gsf's solver and Sudoku Explainer, and then in Chinese. `vertical` and `horizontal` name the axis. */
const OTHER_NAMES: Readonly<Record<Symmetry, string>> = {
  none: "asymmetric 无 不",
  rotational: "half-turn rotate180 rotational180 180 pi central 中心 旋转",
  mirror: "vertical left-right 左右 镜像",
  diagonal: "main-diagonal 对角 对角线 主对角线",
  flip: "horizontal top-bottom 上下",
  "anti-diagonal": "副对角线 反对角线",
  "quarter-turn": "rotate90 rotational90 90 四向旋转",
  "both-mirrors": "orthogonal 上下左右 双轴",
  "both-diagonals": "bi-diagonal 双对角线",
  full: "dihedral full-dihedral 全 完全",
};

const bare = (name: string): string => name.toLowerCase().replace(/[\s_°度-]|对称/g, "");

/** In any case, and with or without hyphens. */
export function symmetryNamed(text: string): Symmetry | undefined {
  const name = bare(text);
  return SYMMETRIES.find((symmetry) => [symmetry, ...OTHER_NAMES[symmetry].split(" ")].map(bare).includes(name));
}

/** The symmetry that an option names. Throws if it names none. */
export function checkedSymmetry(option: string, value: unknown): Symmetry {
  return (typeof value === "string" && symmetryNamed(value)) || oneOf(option, value, SYMMETRIES);
}
