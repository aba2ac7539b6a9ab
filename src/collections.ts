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
