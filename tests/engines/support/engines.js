import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const { env } = process;

/** Each engine's WebDriver server, and what to ask of it. */
export const ENGINES = {
  chromium: {
    server: env.CHROMEDRIVER,
    capabilities: {
      "goog:chromeOptions": { binary: env.CHROMIUM, args: ["--headless", "--no-sandbox"] },
    },
  },
  firefox: {
    server: env.GECKODRIVER,
    capabilities: { "moz:firefoxOptions": { binary: env.FIREFOX, args: ["-headless"] } },
  },
  webkit: {
    server: env.WEBKITDRIVER,
    capabilities: {},
    settings: {
      // With no GPU, painting through OpenGL crashes now and then in Mesa.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      // Its compiler thread can corrupt running wasm: see "A known fault" in docs/browsers.md.
      JSC_useConcurrentJIT: "false",
    },
  },
};

/** Starts a browser in English, with an empty profile. */
export async function startBrowser(engine) {
  const { server, capabilities, settings } = ENGINES[engine];
  if (!server) throw new Error("Run these tests with `cargo xtask browsers`.");
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(server, {
    hostname: "127.0.0.1",
    port,
    args: [`--port=${port}`],
    env: { ...env, ...settings, LANGUAGE: "en_GB", LC_ALL: "C.UTF-8" },
  });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = await WebDriver.createSession(executor, capabilities, () => service.kill());
  await driver.manage().window().setRect({ width: 1000, height: 900 });
  return driver;
}
