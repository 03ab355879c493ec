import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

const GAMES = ["words", "blocks", "ice"];

const tauri = { regex: "^@tauri-apps/", message: "Reach the core through kit/transport.ts." };

/** The code, text and bindings of every game but `own`. */
const games = (own) => ({
  regex: `^(\\.\\./)+(bindings/|text/)?(${GAMES.filter((game) => game !== own).join("|")})([/-]|$)`,
  message: "A game is reached only through its card, in shell/games.ts.",
});

/** Where several match a file, the last stands. */
const forbid = (files, ...patterns) => ({
  files: [`ui/src/${files}`],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

export default defineConfig(
  globalIgnores([
    "target",
    "test-results",
    "ui/dist",
    "ui/messages.d.ts",
    "ui/src/bindings",
    "src-tauri/gen",
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // TypeScript checks this, and knows the DOM's type names.
    rules: { "no-undef": "off" },
  },
  {
    files: ["ui/src/**"],
    // JavaScript has its types in comments, which this rule doesn't read.
    ignores: ["**/*.test.ts", "**/*.js"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      eqeqeq: "error",
    },
  },
  {
    files: ["ui/src/**"],
    ignores: ["ui/src/kit/music.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "Identifier[name=setInterval]", message: "Don't poll: the core sends events." },
      ],
    },
  },
  forbid("**", tauri, games()),
  forbid("{text/*,shell/games.ts}", tauri),
  forbid("main.ts", games()),
  GAMES.map((game) => forbid(`${game}/**`, tauri, games(game))),
);
