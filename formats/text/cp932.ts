import { shiftjis } from 'iconv-lite/codecs';

const REPLACEMENT = 0xfffd;
const QUESTION_MARK = 0x3f;
const TRAILS_PER_LEAD = 188;
/** Lead bytes F0..F9 are user-defined characters, which Windows maps onto the private use area. */
const PRIVATE = { firstLead: 0xf0, firstUnit: 0xe000, lastUnit: 0xe757 } as const;
/** Strict Shift-JIS spellings, as macOS types them, of characters that CP932 spells otherwise. */
const ALIASES: Readonly<Record<string, number>> = {
  '\u301c': 0x8160,
  '\u2212': 0x817c,
  '\u2016': 0x8161,
  '\u2014': 0x815c,
  '\u00a2': 0x8191,
  '\u00a3': 0x8192,
  '\u00ac': 0x81ca,
};

const codesByCharacter = new Map<string, number>(Object.entries(ALIASES));

/** Invalid bytes, such as half a character at the end of a cut name, become U+FFFD. */
export function decodeCp932(bytes: Uint8Array): string {
  return shiftjis.decode(bytes);
}

/** A character that CP932 lacks becomes `?`. */
export function encodeCp932(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length * 2);
  let length = 0;
  for (const character of text) {
    const code = codeOf(character);
    if (code > 0xff) bytes[length++] = code >> 8;
    bytes[length++] = code & 0xff;
  }
  return bytes.slice(0, length);
}

export function fitsCp932(text: string): boolean {
  return Array.from(text).every((character) => character === '?' || codeOf(character) !== QUESTION_MARK);
}

function codeOf(character: string): number {
  const unit = character.charCodeAt(0);
  if (unit < 0x80) return unit;
  if (character.length > 1 || unit === REPLACEMENT) return QUESTION_MARK;
  let code = codesByCharacter.get(character);
  if (code === undefined) {
    code = lookUpCode(unit);
    codesByCharacter.set(character, code);
  }
  return code;
}

function lookUpCode(unit: number): number {
  if (unit >= PRIVATE.firstUnit && unit <= PRIVATE.lastUnit) {
    const place = unit - PRIVATE.firstUnit;
    const trail = place % TRAILS_PER_LEAD;
    return ((PRIVATE.firstLead + Math.floor(place / TRAILS_PER_LEAD)) << 8) | (trail + (trail < 0x3f ? 0x40 : 0x41));
  }
  const character = String.fromCharCode(unit);
  const bytes = shiftjis.encode(character);
  if (decodeCp932(bytes) !== character) return QUESTION_MARK;
  return bytes.length === 1 ? bytes[0] : (bytes[0] << 8) | bytes[1];
}
