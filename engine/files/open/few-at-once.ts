/** Enough to keep a disk and a few cores busy, without holding every picture of a model half made at once. */
const AT_ONCE = 4;

/** Like `Promise.all` over `map`, with only a few under way at a time. */
export async function fewAtOnce<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = items.entries();
  const workThrough = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, workThrough));
  return results;
}
