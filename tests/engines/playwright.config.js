import { defineConfig } from "@playwright/test";
import { ENGINES } from "./support/engines.js";

// Playwright only runs the tests. WebDriver drives the browsers, so that stock builds will do.
export default defineConfig({
  outputDir: "../../test-results/engines",
  forbidOnly: true,
  fullyParallel: true,
  // WebKit's windows share one display, and so one pointer and one focus.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // With no GPU, WebKit's compositor crashes now and then in Mesa. The list shows each retry.
  projects: Object.keys(ENGINES).map((name) => ({ name, retries: name === "webkit" ? 2 : 0 })),
});
