/** Bundles a user's rule file, so that one text serves the main thread, the workers and the playground. */
import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { BuildFailure } from "esbuild";
import { InputError } from "../../faults.js";
import { STAND_INS } from "./exported-rules.js";

export interface CodeFile {
  readonly file: string;
  /** An expression for a `RuleModule`. */
  readonly code: string;
  /** Its paths start from the folder of `file`. */
  readonly sourceMap: string;
}

export async function bundleRuleFile(file: string): Promise<CodeFile> {
  if (!existsSync(file) || !statSync(file).isFile() || !/\.[cm]?[jt]s$/.test(file)) {
    const remedy =
      "--rules takes a .rules file, or code in a .ts, .js or .mjs file. To choose among a game's rules, list them in the scenario.";
    throw new InputError({ source: file, cause: "There is no such rule file.", remedy });
  }
  const { build } = await import("esbuild");
  const standIns = Object.keys(STAND_INS);
  try {
    const { outputFiles } = await build({
      entryPoints: [resolve(file)],
      // The bundle names its files. It goes into the playground, which must not give the user's folders away.
      absWorkingDir: resolve(dirname(file)),
      bundle: true,
      format: "cjs",
      platform: "browser",
      external: ["sneakbench"],
      define: Object.fromEntries(standIns.map((name) => [`globalThis.${name}`, name])),
      banner: {
        js: `(function (module, require, ${standIns.join(", ")}) { "use strict"; var exports = module.exports;`,
      },
      footer: { js: "})" },
      sourcemap: "external",
      sourcesContent: false,
      outfile: "rules.js",
      write: false,
      logLevel: "silent",
    });
    const textOf = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    return { file, code: textOf(".js"), sourceMap: textOf(".map") };
  } catch (thrown) {
    const { errors } = thrown as BuildFailure;
    if (!errors) throw thrown;
    throw new InputError(
      ...errors.map(({ text, location }) => ({
        source: location ? join(dirname(file), location.file) : file,
        line: location?.line,
        cause: `${text}.`,
        remedy: text.startsWith("Could not resolve")
          ? 'A rule file may import "sneakbench" and your own files, but nothing of Node\'s.'
          : "Mend that line.",
      })),
    );
  }
}
