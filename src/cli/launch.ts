#!/usr/bin/env node
/**
 * Runs the bundle of `main.ts`. Compiling it would be a quarter of a short command's time, so the build keeps what V8
 * made of it. That suits only the Node that ran the build: any other compiles the bundle as usual.
 */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const BUNDLE = join(__dirname, "../bundles/cli.cjs");
export const COMPILED = `${BUNDLE}.${process.version}-${process.platform}-${process.arch}.bin`;

export const script = new Script(`(function (require, bundlePath) {${readFileSync(BUNDLE, "utf8")}\n})`, {
  filename: BUNDLE,
  cachedData: existsSync(COMPILED) ? readFileSync(COMPILED) : undefined,
});
script.runInThisContext()(createRequire(BUNDLE), BUNDLE);
