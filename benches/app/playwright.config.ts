import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

// For `hand.ts`, on Node.js 20.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --experimental-websocket`;

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  timeout: 900_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: "./table.ts",
  use: tests.projects.find(({ name }) => name === "browser").use,
});
