import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["page/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests run in node, and send functions to the browser.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
