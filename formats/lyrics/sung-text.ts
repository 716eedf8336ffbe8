/** Time stamps and metadata in square brackets, tags such as <i> and <00:01.50>, and overrides such as {\an8}. */
export const MARKUP =
  /\[(?:\d{1,3}:[\d:.,]{1,12}|[a-z#]{1,12}:[^[\]\n]{0,300})\]|<(?:\/?[a-z]|\d{1,4}:)[^<>\n]{0,200}>|\{\\[^{}\n]{0,200}\}/gi;

const SECTION =
  '(?:(?:pre|post)[- ]?)?(?:chorus|hook)|verse|intro|outro|bridge|refrain|interlude|instrumental|' +
  '(?:guitar |piano )?solo|(?:大|ラス|落ち)?サビ|[a-d]メロ|イントロ|アウトロ|[前間间後后尾]奏|[主副]歌|' +
  '[繰く]り?(?:返|かえ)し|[전간후]주|후렴|\\d[番절]';
/** A section's name alone on its line. Without brackets, a number or a colon, an English one may be a sung word. */
const BRACKETED_SECTION = new RegExp(`^[(<〈《〔*※~-] ?(?:${SECTION}|music|repeat)[ \\dx×]*[)>〉》〕*~-]?$`, 'i');
const BARE_SECTION = new RegExp(`^(?!(?:solo|bridge|hook|refrain)$)(?:${SECTION})[ \\dx×]*:?$`, 'i');

const ROLE =
  '作[詞词曲]|[編编]曲|[詞词曲歌唄]|[詞词]曲|歌手|歌名|[演原翻]唱|[专專][辑輯]|[制製]作人?|[监監][制製]|混音|[录錄]音|母[带帶]|' +
  '和[声聲]|吉他|[贝貝]斯|鼓|弦[乐樂]|出品|[发發]行|[调調][教校声]|翻[译譯訳]|[訳译譯][詞词]|曲[绘繪]|작사|작곡|편곡|노래|가수|' +
  'lyrics?|lyricist|words|music|composer|composed|arranger|arranged|arrangement|producer|produced|written|' +
  'vocals?|artist|title|album|mix|mixed|mastered|op|sp';
const CREDIT = new RegExp(`^(?:${ROLE})(?:[ ・/&、]{0,3}(?:${ROLE}|and|by|[师師室人]|工程[师師])){0,4} ?:`, 'i');
const CREDIT_BY = /^(?:lyrics|composed|arranged|produced) by /i;

/** Labels, note signs, and who sings a line of a duet. */
const UNSUNG =
  /\[[^[\]]{0,80}\]|［[^［］]{0,80}］|【[^【】]{0,80}】|[♩-♬\u{1f3b5}\u{1f3b6}\u200b\ufeff]|^\s*(?:[男女合MFD]|v\d)[:：]/gu;

/** A line, or a piece of one, without what is not sung. Spaces at its ends are kept. */
export function sungText(text: string): string {
  return text.replace(MARKUP, '').replace(UNSUNG, '').replace(/\s+/g, ' ');
}

/** The offsets of the characters of a row that `sungText` keeps. */
export function sungOffsets(row: string): number[] {
  let offsets = Array.from({ length: row.length }, (_, at) => at);
  for (const unsung of [MARKUP, UNSUNG]) {
    const text = offsets.map((at) => row[at]).join('');
    for (const { 0: found, index } of text.matchAll(unsung)) offsets.fill(-1, index, index + found.length);
    offsets = offsets.filter((at) => at >= 0);
  }
  return offsets;
}

/** False for credits, the names of sections, and lines with no words. */
export function isSung(text: string): boolean {
  const plain = text.normalize('NFKC').trim();
  return (
    /[\p{L}\p{N}]/u.test(plain) && ![BRACKETED_SECTION, BARE_SECTION, CREDIT, CREDIT_BY].some((not) => not.test(plain))
  );
}
