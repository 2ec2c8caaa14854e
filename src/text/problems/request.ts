import type { REQUEST_PROBLEMS } from "../../core/problems/request.ts";

export const REQUEST_PROBLEMS_ZH: typeof REQUEST_PROBLEMS = {
  "bad-option": ({ option, value, expected }) => `${option} 不能是 ${value}；可用的值：${expected}`,
};
