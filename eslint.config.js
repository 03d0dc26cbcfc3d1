import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** What each folder of `www` may import, besides itself and `generated`. */
const LAYERS = {
  ui: [],
  engine: [],
  words: ["engine", "board/picture"],
  board: ["ui"],
  leaderboard: ["engine", "words"],
  play: ["engine", "words", "board/picture", "ui/icons", "ui/idle"],
  views: ["ui", "engine/tags", "words", "board", "leaderboard", "play"],
  element: ["ui", "engine", "words", "leaderboard", "play", "views"],
  headless: ["engine", "words", "board", "element/(api|answers)"],
  bin: ["engine", "words", "headless", "element/api"],
  widgets: ["ui", "engine", "board"],
  editor: ["ui", "engine", "words", "board", "widgets"],
  builder: ["ui", "engine", "words", "board", "play", "widgets", "element$"],
  app: [
    "ui",
    "engine",
    "words",
    "board",
    "leaderboard",
    "play",
    "views",
    "widgets",
    "editor",
    "element/(api|port|define|lazy)",
    "service-worker/protocol",
  ],
};
const FOLDERS = [...Object.keys(LAYERS), "embed", "service-worker"];

function layer(folder) {
  const allowed = LAYERS[folder];
  const others = FOLDERS.filter((it) => it !== folder).join("|");
  return {
    regex: `^(\\.\\./)+(?!(${allowed.join("|")})(/|$))(${others})(/|$)`,
    message: `www/${folder} may import only: ${allowed.join(", ") || "itself"}.`,
  };
}

const restrict = (folder, ...patterns) => ({
  files: [`www/${folder}/**/*.{ts,tsx}`],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

const message = "Only routes.ts imports a screen. What screens share goes in app/widgets.";
const layerRules = [
  ...Object.keys(LAYERS).map((folder) => restrict(folder, layer(folder))),
  restrict("app/{shell,widgets}", layer("app"), { regex: "/screens/", message }),
  restrict("app/screens", layer("app"), { regex: "^\\.\\./\\w|/screens/|/routes$", message }),
];

export default defineConfig(
  globalIgnores(["dist", "target", ".cache", "www/generated", "test-results"]),
  js.configs.recommended,
  {
    files: ["www/**/*.{ts,tsx}", "xtask/**/*.ts"],
    ignores: ["www/package/**"],
    extends: [typescript.configs.recommendedTypeChecked, typescript.configs.stylistic],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layerRules,
  {
    // Controllers and states run in Node too.
    files: ["www/{play,headless}/**/*.ts", "www/app/screens/**/*.ts"],
    rules: { "no-restricted-globals": ["error", "document", "window", "location", "history"] },
  },
  {
    files: ["tests/**/*.{js,jsx,tsx}", "www/package/*.ts", "*.js"],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
