import { codePageOf, encodeName } from '../../../formats/names/track-names.ts';
import type { Named } from '../../../formats/pmx/model.ts';
import type { TrackHeader } from '../../document/track.ts';
import { nameRoom } from '../../document/track-names.ts';

type Pair = readonly [string, string];

const bothWays = (pairs: readonly Pair[]): Map<string, string> =>
  new Map(
    pairs.flatMap(([a, b]): Pair[] => [
      [a, b],
      [b, a],
    ]),
  );

const SIDES = bothWays([
  ['左', '右'],
  ['L', 'R'],
  ['l', 'r'],
  ['Ｌ', 'Ｒ'],
  ['Left', 'Right'],
  ['left', 'right'],
  ['LEFT', 'RIGHT'],
]);

/** Matches a left or right marker, unless it is part of a longer word. */
const SIDE =
  /[左右]|(?<![A-Z])(?:Left|Right)(?![a-z])|(?<![A-Za-z])(?:left|right)(?![a-z])|(?<![A-Z])(?:LEFT|RIGHT|[LR])(?![A-Za-z])|(?<![A-Za-z])[lr](?![A-Za-z])|(?<![Ａ-Ｚ])[ＬＲ](?![Ａ-Ｚａ-ｚ])/g;

/** The left wink has no side in its name, and the usual second right wink is spelled in half-width kana. */
const USUAL_WINKS = bothWays([
  ['ウィンク', 'ウィンク右'],
  ['ウィンク２', 'ｳｨﾝｸ２右'],
  ['ウィンク2', 'ウィンク2右'],
  ['ウインク', 'ウインク右'],
]);

const swapSides = (name: string): string => name.replace(SIDE, (side) => SIDES.get(side) ?? side);

function winksOf(names: ReadonlySet<string>): ReadonlyMap<string, string> {
  const winks = [...names].filter((name) => /^ウ[ィイ]ンク/.test(name.normalize('NFKC')));
  const pairs = winks.flatMap((right): Pair[] => {
    if (!right.includes('右') || names.has(swapSides(right))) return [];
    const left = winks.find((name) => name.normalize('NFKC') === right.replace('右', '').normalize('NFKC'));
    return left === undefined ? [] : [[left, right]];
  });
  return bothWays(pairs);
}

/**
 * Returns a function that maps a name to its opposite side; applying it twice restores the name. If a model's bones or
 * morphs are given, a name with no counterpart among them is left unchanged.
 */
export function nameMirror(items: readonly Named[] = []): (name: string) => string {
  const names = new Set(items.map(({ name }) => name));
  const winks = winksOf(names);
  const partner = (name: string): string => {
    const other = winks.get(name) ?? (names.has(name) ? undefined : USUAL_WINKS.get(name)) ?? swapSides(name);
    return names.has(name) === names.has(other) ? other : name;
  };
  return (name) => (partner(partner(name)) === name ? partner(name) : name);
}

/** Re-encodes only the characters that differ, preserving the code page and any character cut in half. */
function respell(bytes: Uint8Array, from: string, to: string, room: number): Uint8Array {
  const page = codePageOf(bytes, from);
  const encode = (text: string): Uint8Array => page?.encode(text) ?? encodeName(text);
  if (from.length !== to.length) return encode(to.replace(/\ufffd$/, '')).subarray(0, room);
  const [spelled, wanted] = [bytes.slice(), [...to]];
  let at = 0;
  for (const [index, char] of [...from].entries()) {
    if (at >= bytes.length) break;
    if (char !== wanted[index]) spelled.set(encode(wanted[index]).subarray(0, bytes.length - at), at);
    at += char === '\ufffd' ? 1 : encode(char).length;
  }
  return spelled;
}

export function withName<Header extends TrackHeader>(track: Header, name: string): Header {
  if (name === track.name) return track;
  if (!track.nameBytes) return { ...track, name };
  return { ...track, name, nameBytes: respell(track.nameBytes, track.name, name, nameRoom(track)) };
}
