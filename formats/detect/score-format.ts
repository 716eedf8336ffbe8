import { hasSignature } from '../binary/checks.ts';
import { zipNames } from './zip-names.ts';

export const VPR_SEQUENCE = /^Project[/\\]sequence\.json$/i;
export const MXL_CONTAINER = /^META-INF[/\\]container\.xml$/i;
export const MXL_SCORE = /^(?!META-INF[/\\]).*\.(music)?xml$/i;

/** Keys that identify an SVP, whose JSON may start with any of them. */
const SVP_KEYS = /"(renderConfig|mainGroup|pitchDelta|onset)"\s*:|"time"\s*:\s*\{\s*"(meter|tempo)"/;

/** Where the MIDI data starts, which in an .rmi is after a RIFF header. */
export function midiStart(bytes: Uint8Array): number | undefined {
  const start = hasSignature(bytes, 'RMID', 8) ? 20 : 0;
  return hasSignature(bytes, 'MThd\0', start) ? start : undefined;
}

/** A VSQ counts as MIDI. Of a zip, only the list of files is read. */
export function binaryScoreFormat(bytes: Uint8Array): 'midi' | 'vpr' | 'mxl' | undefined {
  if (midiStart(bytes) !== undefined) return 'midi';
  if (!hasSignature(bytes, 'PK\x03\x04')) return undefined;
  const names = scoreNamesIn(bytes);
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (has(VPR_SEQUENCE)) return 'vpr';
  // An EPUB has the same container file, which there points to an .opf.
  return has(MXL_CONTAINER) && has(MXL_SCORE) && !has(/\.opf$/i) ? 'mxl' : undefined;
}

/** `text` is the start of a file, without leading white space. */
export function textScoreFormat(text: string): 'ust' | 'ustx' | 'svp' | 'vsqx' | 'musicxml' | undefined {
  if (text.startsWith('{')) return SVP_KEYS.test(text) ? 'svp' : undefined;
  if (text.startsWith('<')) {
    if (/<(!DOCTYPE\s+)?vsq[34][\s>]/.test(text)) return 'vsqx';
    return /<(!DOCTYPE\s+)?score-(part|time)wise[\s>]/.test(text) ? 'musicxml' : undefined;
  }
  if (/^\[#(VERSION|SETTING|PREV|\d{4,})\]/i.test(text)) return 'ust';
  return /^(ustx_version|voice_parts|beat_per_bar):/m.test(text) ? 'ustx' : undefined;
}

/** The names that may tell a score, with one character for each byte. */
function scoreNamesIn(bytes: Uint8Array): string[] {
  const spell = (name: Uint8Array): string => String.fromCharCode(...name.subarray(-255));
  return zipNames(bytes)
    .filter((name) => /(xml|json|opf)$/i.test(spell(name.subarray(-4))))
    .map(spell);
}
