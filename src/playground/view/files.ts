/** Files in and out. */
import { InputError } from "../../faults.js";
import { slugOf } from "../../present/words/slug.js";
import { checkSize } from "../../scenario/text/document.js";

export function download(title: string, ending: string, content: string | Blob): void {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  const name = (slugOf(title) || "scenario") + ending;
  Object.assign(document.createElement("a"), { download: name, href }).click();
  // Some browsers read it only once the user has chosen where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Reads a file. What it gives throws `InputError` in place of a text that is too large, or is not UTF-8. */
export async function textIn(file: File, mostBytes: number): Promise<() => string> {
  const bytes = await file.slice(0, mostBytes).arrayBuffer();
  return () => {
    checkSize(file.size, mostBytes, file.name);
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      const remedy = 'Save it as UTF-8, or a spreadsheet as "CSV UTF-8".';
      throw new InputError({ cause: "The file is not text in UTF-8.", remedy });
    }
  };
}

/** Asks for a file with one of these endings. */
export function chooseFile(accept: string, take: (file: File) => void): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.onchange = () => picker.files?.[0] && take(picker.files[0]);
  picker.click();
}
