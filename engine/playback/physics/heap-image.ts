/** The size of a page, in 32-bit words. */
const PAGE = 256;

/** Bullet's static variables lie within this many words. */
export const STATIC_WORDS = 16_384;

/** Bullet's whole state, as the pages in which its heap differs from a base copy. */
export interface HeapImage {
  readonly pages: Uint32Array;
  readonly words: Int32Array;
}

export const UNCHANGED: HeapImage = { pages: new Uint32Array(0), words: new Int32Array(0) };

/** The heap without the zeros at its end. */
export function copyHeap(heap: Int32Array): Int32Array {
  let end = heap.length;
  while (end > 0 && heap[end - 1] === 0) end--;
  return heap.slice(0, Math.ceil(end / PAGE) * PAGE);
}

/**
 * Finds the word where the C library stores the end of the used heap, given heap copies from before and after a large
 * allocation: the largest word that grew to point near the end of `after`. Returns -1 if there is none.
 */
export function findEndWord(before: Int32Array, after: Int32Array): number {
  const isEnd = (at: number): boolean =>
    before[at] > 0 && before[at] < after[at] && after[at] <= after.byteLength && after[at] > (after.length - PAGE) * 4;
  return [...before.keys()].filter(isEnd).sort((a, b) => after[b] - after[a])[0] ?? -1;
}

function differs(heap: Int32Array, base: Int32Array, start: number): boolean {
  let bits = 0;
  if (start < base.length) for (let at = start; at < start + PAGE; at++) bits |= heap[at] ^ base[at];
  else for (let at = start; at < start + PAGE; at += 4) bits |= heap[at] | heap[at + 1] | heap[at + 2] | heap[at + 3];
  return bits !== 0;
}

export function imageOfHeap(heap: Int32Array, base: Int32Array, endWord: number): HeapImage {
  const end = endWord < 0 ? heap.length : Math.max(base.length, heap[endWord] / 4);
  const pages: number[] = [];
  for (let start = 0; start < end; start += PAGE) if (differs(heap, base, start)) pages.push(start);
  const words = new Int32Array(pages.length * PAGE);
  for (let i = 0; i < pages.length; i++) words.set(heap.subarray(pages[i], pages[i] + PAGE), i * PAGE);
  return { pages: Uint32Array.from(pages), words };
}

export function restoreHeap(heap: Int32Array, base: Int32Array, { pages, words }: HeapImage): void {
  heap.set(base);
  heap.fill(0, base.length);
  for (let i = 0; i < pages.length; i++) heap.set(words.subarray(i * PAGE, (i + 1) * PAGE), pages[i]);
}
