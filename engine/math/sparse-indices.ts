/** The most frames between two keys, which also keeps the search linear. */
const LONGEST_GAP = 120;

/** The indices to key, `breaks` among them, so that straight lines between them stay within `tolerance` of every row. */
export function sparseIndices(
  rows: readonly (readonly number[])[],
  tolerance: number,
  breaks: readonly number[] = [],
): number[] {
  const fits = (from: number, to: number): boolean => {
    for (let at = from + 1; at < to; at++) {
      const t = (at - from) / (to - from);
      const squares = rows[at].reduce(
        (sum, value, i) => sum + (rows[from][i] * (1 - t) + rows[to][i] * t - value) ** 2,
        0,
      );
      if (squares > tolerance ** 2) return false;
    }
    return true;
  };
  const kept = [0];
  for (let to = 1; to < rows.length; to++) {
    const from = kept[kept.length - 1];
    if (to === rows.length - 1 || breaks.includes(to) || to - from >= LONGEST_GAP || !fits(from, to + 1)) kept.push(to);
  }
  return kept;
}
