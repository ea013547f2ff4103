/** The positions of the keys, by key: those of key `k` lie in `order` from `starts[k]` to `starts[k + 1]`. A negative key is left out. */
export function bucketsOf(keys: Int32Array, count: number): { starts: Int32Array; order: Int32Array } {
  const starts = new Int32Array(count + 1);
  for (let at = 0; at < keys.length; at++) if (keys[at] >= 0) starts[keys[at] + 1]++;
  for (let key = 0; key < count; key++) starts[key + 1] += starts[key];
  const [next, order] = [starts.slice(), new Int32Array(starts[count])];
  for (let at = 0; at < keys.length; at++) if (keys[at] >= 0) order[next[keys[at]]++] = at;
  return { starts, order };
}
