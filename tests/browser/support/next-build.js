import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** Builds the site again in `folder`, as a later release with other text and other code. */
export function buildNextRelease(folder) {
  cpSync("www", join(folder, "www"), { recursive: true });
  for (const shared of ["node_modules", "tsconfig.base.json", "package.json"]) {
    symlinkSync(resolve(shared), join(folder, shared));
  }
  const edit = (path, from, to) => {
    const file = join(folder, "www", path);
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  };
  edit("locales/en/element.json", '"Undo"', '"Take back"');
  edit("app/screens/settings.ts", "row wraps", "row wraps next-release");
  execFileSync(resolve("node_modules/.bin/tsx"), [resolve("xtask/web/main.ts")], { cwd: folder });
  return join(folder, "dist");
}
