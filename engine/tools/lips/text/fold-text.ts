/** A hangul block in separate letters, or a character with its accents and voicing marks. */
const CLUSTER = /[\u1100-\u115f][\u1160-\u11ff]{1,2}|.[\p{M}゛゜ﾞﾟ]{0,4}/gsu;

export interface FoldedText {
  readonly text: string;
  /** For each offset in `text`, its end included, the offset in the original. */
  readonly offsets: readonly number[];
}

/** Gives each letter one spelling: composed, kana at full width, and Latin letters, digits and brackets in ASCII. */
export function foldText(original: string): FoldedText {
  const pieces: string[] = [];
  const offsets: number[] = [];
  for (const { 0: cluster, index } of original.matchAll(CLUSTER)) {
    const piece = foldCluster(cluster);
    pieces.push(piece);
    for (let unit = 0; unit < piece.length; unit++) offsets.push(index);
  }
  offsets.push(original.length);
  return { text: pieces.join(''), offsets };
}

function foldCluster(cluster: string): string {
  if (/^[’‘ʼ]/.test(cluster)) return "'";
  // Signs such as ™ and ① would otherwise turn into letters and digits.
  if (!/^[\p{L}\p{sc=Han}\uff01-\uff65]/u.test(cluster)) return cluster;
  return cluster.replace('゛', '\u3099').replace('゜', '\u309a').normalize('NFKC').replace(/\p{M}/gu, '');
}
