/** The files after `--rules`, as plain data that serves this thread, the workers and the playground alike. */
import type { RuleText } from "../language/read.js";
import type { CodeFile } from "./user-code/bundle.js";

export type RuleFile = RuleText | CodeFile;

export const isCode = (file: RuleFile): file is CodeFile => "code" in file;
export const isText = (file: RuleFile): file is RuleText => "text" in file;
