import { fileURLToPath } from "node:url";

/** A file of this package. It works from `src` and from `dist` alike. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
