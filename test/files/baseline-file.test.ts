import { mkdirSync, readFileSync, renameSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readerForUpdate, updateBaseline } from "../../src/files/baseline-file.js";
import { check } from "../../src/index.js";
import { DAGGER } from "../cli/scenes.js";
import { folderWith } from "../support.js";

const filesIn = (baseline) => JSON.parse(readFileSync(baseline, "utf8")).rules.map(({ file }) => file);

test("updates that run at once all reach the baseline", async () => {
  const names = ["a.yaml", "b.yaml", "c.yaml"];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, DAGGER])));
  const baseline = join(folder, "baseline.json");
  await Promise.all(names.map((name) => check(join(folder, name), { baseline, update: true, workers: 1 })));
  expect(filesIn(baseline)).toEqual(names);
});

test("an update parses the baseline again only if it has changed", async () => {
  const folder = folderWith({ "a.yaml": DAGGER, "b.yaml": DAGGER });
  const settings = { baseline: join(folder, "baseline.json"), update: true, workers: 1 };
  await check(join(folder, "a.yaml"), settings);
  const read = readerForUpdate(settings.baseline, false);
  expect(read()).toBe(read());
  await check(join(folder, "b.yaml"), settings);
  expect(read().map(({ file }) => file)).toEqual(["a.yaml", "b.yaml"]);
});

test("an update waits for another's lock, and names one that was abandoned", async () => {
  const baseline = join(folderWith(), "baseline.json");
  const lock = `${baseline}.lock`;
  mkdirSync(lock);
  const waiting = updateBaseline(baseline, () => []);
  expect(() => filesIn(baseline)).toThrow("ENOENT");
  rmSync(lock, { recursive: true });
  await waiting;
  expect(filesIn(baseline)).toEqual([]);

  mkdirSync(lock);
  utimesSync(lock, 0, 0);
  await expect(updateBaseline(baseline, () => [])).rejects.toThrow(`delete ${lock}`);
});

test("files of one name in subfolders are guarded apart, followed when moved, and missed when gone", async () => {
  const folder = folderWith({ "one/a/x.yaml": DAGGER, "one/b/x.yaml": DAGGER.replace("28", "20") });
  const settings = { baseline: join(folder, "baseline.json"), workers: 1 };
  await check(join(folder, "one"), { ...settings, update: true });
  expect(filesIn(settings.baseline)).toEqual(["one/a/x.yaml", "one/b/x.yaml"]);

  renameSync(join(folder, "one"), join(folder, "two"));
  expect(await check(join(folder, "two"), { ...settings, update: true })).toMatchObject({
    passed: true,
    cases: 2,
  });
  rmSync(join(folder, "two/b"), { recursive: true });
  expect((await check(join(folder, "two"), settings)).files.map(({ gone }) => gone.length)).toEqual([0, 1]);
});
