import { defineConfig } from "vitest/config";
import { noSkips } from "./test/support/no-skips.ts";

const setupFiles = ["test/support/setup.ts"];

export default defineConfig({
  test: {
    // Much of the time goes to waiting for child processes.
    maxWorkers: "100%",
    reporters: process.env.CI ? ["default", noSkips] : ["default"],
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: [
            "test/corpus/**",
            "test/slow/**",
            "test/package.test.ts",
            "test/web/other-browsers/**",
            "test/web/long-journeys/**",
          ],
          setupFiles,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browsers",
          include: ["test/web/other-browsers/*.test.ts", "test/web/long-journeys/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      { test: { name: "slow", include: ["test/slow/**/*.test.ts"], setupFiles, testTimeout: 300_000 } },
      { test: { name: "package", include: ["test/package.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 } },
      { test: { name: "corpus", include: ["test/corpus/**/*.test.ts"], setupFiles, testTimeout: 1_800_000 } },
    ],
  },
});
