// For the table's scripts too. Undefined names are left to the type checker, which knows the browser's.

import js from "@eslint/js";

const rules = {
  "no-undef": "off",
  curly: ["error", "multi-line"],
  ...Object.fromEntries(
    ["eqeqeq", "no-eval", "no-implied-eval", "no-var", "prefer-const", "no-shadow", "no-self-compare"].map((rule) => [rule, "error"]),
  ),
};

export default [js.configs.recommended, { rules }];
