const KATAKANA_TO_HIRAGANA = 0x60;

function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[ァ-ヶ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - KATAKANA_TO_HIRAGANA));
}

/** Returns a test for texts that hold every word of `search`, ignoring case, character width and kind of kana. */
export function matcher(search: string): (text: string) => boolean {
  const words = fold(search).split(/\s+/).filter(Boolean);
  return (text) => {
    const folded = words.length > 0 ? fold(text) : '';
    return words.every((word) => folded.includes(word));
  };
}
