const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
/** As C libraries print them: `nan`, `-nan(ind)`, `inf`, `1.#QNAN0`, `-1.#IND00`. */
const NON_FINITE = /^[-+]?(nan(\(\w*\))?|inf(inity)?|1\.#\w+)$/i;

/** Returns undefined for a word that is not a number, and NaN for a number that a 32-bit float cannot hold. */
export function parseDecimal(word: string): number | undefined {
  if (!DECIMAL.test(word)) return NON_FINITE.test(word) ? Number.NaN : undefined;
  const value = Number(word);
  return Number.isFinite(Math.fround(value)) ? value : Number.NaN;
}

/** A piece of a user's file that is short and plain enough for a one-line message. */
export function excerpt(text: string): string {
  return text.slice(0, 40).replace(/[\p{Cc}\u2028\u2029]/gu, ' ') + (text.length > 40 ? '…' : '');
}
