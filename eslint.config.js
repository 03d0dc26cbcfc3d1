import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "target", ".cache", "www/generated", "test-results"]),
  js.configs.recommended,
  {
    files: ["www/**/*.ts", "xtask/**/*.ts"],
    ignores: ["www/package/**"],
    extends: [typescript.configs.recommendedTypeChecked, typescript.configs.stylistic],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["tests/**/*.{js,jsx,tsx}", "www/package/*.ts", "*.js"],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
