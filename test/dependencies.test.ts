import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../src/package-path.js";

/** An import, or a call of what `createRequire` gives. */
const LOADS =
  /(?:^(?:import|export) [^;]*?from |\bimport\(|createRequire\d*\)?\([^)]*\)(?:\.resolve)?\(\s*)["`]((?:@[\w-]+\/)?\w[\w-]*)["/]/gm;

test("the dependencies are just the packages that the build loads at run time", () => {
  const { dependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const loaded = readdirSync(packagePath("dist"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(c?js|d\.ts)$/.test(file) && !/^bundles.(page|worker)\.js$/.test(file))
    .flatMap((file) => [...readFileSync(packagePath(`dist/${file}`), "utf8").matchAll(LOADS)])
    .map(([, name]) => name);
  // Vega asks for `canvas`, and does without it.
  const needed = new Set(loaded.filter((name) => !["canvas", "sneakbench", "fs"].includes(name)));
  expect([...needed].sort()).toEqual(Object.keys(dependencies));
});
