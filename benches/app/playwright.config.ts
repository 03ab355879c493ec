import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  timeout: 900_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: "./table.ts",
  use: tests.projects.find(({ name }) => name === "browser").use,
});
