/** Keeps memory level where V8, left alone, would let garbage pile up. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

let collect: (() => void) | undefined;

/** Gives a function that collects this thread's garbage at every so many calls. */
export function collectingEvery(calls: number): () => void {
  let called = 0;
  return () => {
    if (++called % calls !== 0) return;
    if (!collect) {
      setFlagsFromString("--expose-gc");
      collect = runInNewContext("gc");
    }
    collect?.();
  };
}
