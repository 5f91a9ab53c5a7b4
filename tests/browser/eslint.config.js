import js from "@eslint/js";
import globals from "globals";

const figure = { figure: "readonly", rows: "readonly", label: "readonly" };

export default [
  js.configs.recommended,
  { files: ["style/html/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tools/runner/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tools/runner/rehearse.js"], languageOptions: { globals: globals.node } },
  { files: ["build/**/*.js"], languageOptions: { globals: { ...globals.browser, ...figure } } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
