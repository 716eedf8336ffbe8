/** Closing marks and small kana never start a row, and opening marks never end one. */
const NO_START =
  /^[\s\u200b、。，．・：；！？!?,.:;）)」』】〕〉》］\]｝}”’…‥ー〜～々ゝゞぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ%％]/u;
const NO_END = /[（(「『【〔〈《［[｛{“‘©]\s*$/u;

/** The pieces between which a row may end. A Japanese word keeps the particles and endings that follow it. */
export function piecesOf(text: string, language: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of new Intl.Segmenter(language, { granularity: 'word' }).segment(text)) {
    const before = pieces.at(-1) ?? '';
    const isLongPhrase = before.length >= 7 && /[ぁ-ゖ]$/.test(before);
    const isEnding = /^[ぁ-ゖ]{1,2}$/.test(segment) && /[\p{L}」』）]$/u.test(before) && !isLongPhrase;
    const isInWord = /[!-,.-~À-ɏ가-힣]$/.test(before) && /^[!-~À-ɏ가-힣]/.test(segment);
    if (before !== '' && (isEnding || isInWord || NO_START.test(segment) || NO_END.test(before)))
      pieces[pieces.length - 1] += segment;
    else pieces.push(segment);
  }
  return pieces;
}

/** What a break costs, beside 1 for an empty row. One at a space, a comma or a bracket reads best, and one before hiragana worst. */
function costOfBreak(before: string, next: string): number {
  if (/[\s\u200b、。，！？；：】》]$/u.test(before) || /^[（(「『【《]/u.test(next)) return 0;
  return /^[ぁ-ゖ]/.test(next) ? 0.7 : 0.5;
}

/** So much that a line never takes a further row for the sake of a better break. */
const COST_OF_ROW = 100;

/** Breaks one line into the fewest rows that fit, of about equal length. Joined, they are the line again. */
export function breakLine(line: string, language: string, room: number, measure: (text: string) => number): string[] {
  if (measure(line) <= room) return [line];
  const letters = (piece: string): string[] =>
    Array.from(new Intl.Segmenter().segment(piece), ({ segment }) => segment);
  const pieces = piecesOf(line, language).flatMap((piece) =>
    measure(piece.trimEnd()) > room ? letters(piece) : piece,
  );
  const widths = pieces.map((piece) => measure(piece));
  // For each count of pieces, the cheapest way to set them, and the piece that starts its last row.
  const best = [{ cost: 0, first: 0 }];
  pieces.forEach((piece, last) => {
    let [width, found] = [measure(piece.trimEnd()), { cost: Infinity, first: last }];
    for (let first = last; first === last || (first >= 0 && width <= room); width += widths[--first]) {
      const ofBreak = first > 0 ? costOfBreak(pieces[first - 1], pieces[first]) : 0;
      const cost = best[first].cost + COST_OF_ROW + ofBreak + (1 - width / room) ** 2;
      if (cost < found.cost) found = { cost, first };
    }
    best.push(found);
  });
  const rows: string[] = [];
  for (let end = pieces.length; end > 0; end = best[end].first)
    rows.unshift(pieces.slice(best[end].first, end).join(''));
  return rows;
}
