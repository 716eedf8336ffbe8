import type { Named } from '../../formats/pmx/model.ts';
import { decodeCp932, encodeCp932 } from '../../formats/text/cp932.ts';
import { decodeGbk } from '../../formats/text/gbk.ts';
import type { Track } from '../document/track.ts';
import { nameRoom } from '../io/track-names.ts';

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

/** A letter or a word is a side only where it is not part of a longer word. */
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
 * Gives the name on the other side; asking twice gives the first name back. With a model's bones or morphs, one that
 * has no partner there keeps its name.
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

const GBK_SIDES: Readonly<Record<string, readonly number[]>> = {
  左: [0xd7, 0xf3],
  右: [0xd3, 0xd2],
  Ｌ: [0xa3, 0xcc],
  Ｒ: [0xa3, 0xd2],
};

/** Changes only the characters that differ, so that the encoding, and a character cut in half, stay as they were. */
function respell(bytes: Uint8Array, from: string, to: string, room: number): Uint8Array {
  const start = from.slice(0, -1);
  const isGbk = !decodeCp932(bytes).startsWith(start) && decodeGbk(bytes).startsWith(start);
  const encode = (text: string): ArrayLike<number> => (isGbk && GBK_SIDES[text]) || encodeCp932(text);
  if (isGbk && to === `${from}右`) return Uint8Array.from([...bytes, ...GBK_SIDES.右]).subarray(0, room);
  if (isGbk && from === `${to}右`) return bytes.slice(0, -2);
  if (from.length !== to.length) return encodeCp932(to).subarray(0, room);
  const spelled = bytes.slice();
  for (let char = 0, at = 0; char < from.length && at < bytes.length; char++) {
    const width = bytes[at] > 0x80 && (isGbk || bytes[at] < 0xa0 || bytes[at] >= 0xe0) ? 2 : 1;
    if (from[char] !== to[char]) spelled.set(Array.from(encode(to[char])).slice(0, bytes.length - at), at);
    at += width;
  }
  return spelled;
}

export function withName<Header extends Omit<Track, 'chunks'>>(track: Header, name: string): Header {
  if (name === track.name) return track;
  if (!track.nameBytes) return { ...track, name };
  return { ...track, name, nameBytes: respell(track.nameBytes, track.name, name, nameRoom(track)) };
}
