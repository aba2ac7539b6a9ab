/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function recordOf<Key extends string, T>(
  keys: readonly Key[],
  valueFor: (key: Key) => T,
): Record<Key, T> {
  const record = {} as Record<Key, T>;
  for (const key of keys) record[key] = valueFor(key);
  return record;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  const result: Record<string, To> = {};
  for (const key of Object.keys(record)) result[key] = map(record[key] as From, key);
  return result;
}

/** The entry under this key, which is made and stored if there is none. It takes a `WeakMap` too. */
export function cached<Key, T>(
  cache: { has(key: Key): boolean; get(key: Key): T | undefined; set(key: Key, value: T): unknown },
  key: Key,
  make: () => NoInfer<T>,
): T {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as T;
  const made = make();
  cache.set(key, made);
  return made;
}

/** The record without the keys that fail the test. */
export function filterKeys<T>(
  record: Readonly<Record<string, T>>,
  isKept: (key: string) => boolean,
): Record<string, T> {
  const result: Record<string, T> = {};
  for (const key of Object.keys(record)) if (isKept(key)) result[key] = record[key] as T;
  return result;
}
