import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["reports/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The tests run in Node, and send some of their functions to the page.
  { files: [".ci/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
