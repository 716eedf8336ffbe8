import type { Message } from '../base/message.ts';
import { hasSignature } from '../binary/checks.ts';
import { isUtf8 } from '../names/raw-names.ts';
import { movieKind } from '../sound/movie-kind.ts';
import { decodeText } from '../text/decode-text.ts';
import { say } from './messages.ts';
import { binaryScoreFormat, textScoreFormat } from './score-format.ts';
import { isTimedLyrics } from './timed-lyrics.ts';

export type FileKind =
  | 'pmx'
  | 'pmd'
  | 'vmd'
  | 'vpd'
  | 'x'
  | 'vac'
  | 'pmm'
  | 'zip'
  | 'image'
  | 'sound'
  | 'video'
  | 'gltf'
  | 'bvh'
  | 'fbx'
  | 'score'
  | 'lyrics'
  | 'cube'
  | 'project'
  | 'unknown';

/** Detection looks no further than this, except for the tracks of an MP4 or WebM file and a zip's list of files. */
const DETECT_BYTES = 4096;

/** A value, the magic bytes that identify it, and their offset. */
type Signature<T> = readonly [T, string, number?];

const KINDS: readonly Signature<FileKind>[] = [
  ['project', 'BUTAI\r\n\x1a'],
  ['vmd', 'Vocaloid Motion Data'],
  ['pmm', 'Polygon Movie maker'],
  ['x', 'xof '],
  ['zip', 'PK\x03\x04'],
  ['zip', 'PK\x05\x06'],
  ['zip', 'PK\x07\x08'],
  ['gltf', 'glTF'],
  ['fbx', 'Kaydara FBX'],
  ['image', '\x89PNG'],
  ['image', '\xff\xd8\xff'],
  ['image', 'GIF8'],
  ['image', 'DDS |'],
  ['image', 'WEBP', 8],
  ['sound', 'WAVE', 8],
  ['sound', 'OggS'],
  ['sound', 'fLaC'],
  ['sound', 'ftypM4A', 4],
];

/** Short enough to start a line of text by chance, so they count only in a file that is not text. */
const WEAK_KINDS: readonly Signature<FileKind>[] = [
  ['pmx', 'PMX'],
  ['pmd', 'Pmd'],
  ['image', 'BM'],
  ['sound', 'ID3'],
];

/** Keys that identify a .gltf, whose JSON may start with any of them. */
const GLTF_KEYS =
  /"(asset|accessors|bufferViews|extensionsUsed)"\s*:|"(animations|buffers|images|materials|meshes|nodes|scenes|skins)"\s*:\s*\[/;

/** Detects a file's kind by its content. `name` matters only for TGA, .vac and .cube files, which have no signature. */
export function detectKind(bytes: Uint8Array, name = ''): FileKind {
  if (binaryScoreFormat(bytes)) return 'score';
  const head = bytes.subarray(0, DETECT_BYTES);
  const signed = match(KINDS, head) ?? (head.length < 8 || head.includes(0) ? match(WEAK_KINDS, head) : undefined);
  if (signed) return signed;
  const movie = movieKind(bytes);
  if (movie) return movie;
  const text = textOf(head);
  if (/^Vocaloid\sPose\sData/i.test(text)) return 'vpd';
  if (text.startsWith('xof ')) return 'x';
  if (/^HIERARCHY\s/i.test(text)) return 'bvh';
  if (/^;\s*FBX \d|(^|[\r\n])FBXHeaderExtension:/.test(text)) return 'fbx';
  if (text.startsWith('{') && GLTF_KEYS.test(text)) return 'gltf';
  if (/^[ \t]*LUT_[13]D_SIZE\b/im.test(text)) return 'cube';
  if (textScoreFormat(text)) return 'score';
  if (isTimedLyrics(text)) return 'lyrics';
  if (isTga(head, /\.tga$/i.test(name))) return 'image';
  if (isMpegAudio(head)) return 'sound';
  const namesAccessory = /^[^\r\n]*[\r\n]+[^\r\n]*\.x[ \t]*[\r\n]+[ \t]*[-+.\d]/i.test(text);
  const plainText = text !== '' && !text.includes('\0') && !text.startsWith('<');
  if (plainText && /\.cube$/i.test(name)) return 'cube';
  return namesAccessory || (plainText && /\.vac$/i.test(name)) ? 'vac' : 'unknown';
}

const OTHERS: readonly Signature<Message>[] = [
  [say('formats.otherArchive', { format: 'RAR' }), 'Rar!'],
  [say('formats.otherArchive', { format: '7z' }), '7z\xbc\xaf'],
  [say('formats.otherArchive', { format: 'LZH' }), '-lh', 2],
  [say('formats.otherArchive', { format: 'gzip' }), '\x1f\x8b'],
  [say('formats.otherArchive', { format: 'tar' }), 'ustar', 257],
  [say('formats.lfsPointer'), 'version https://git-lfs'],
  [say('formats.macLitter'), '\0\x05\x16\x07'],
  [say('formats.moving'), 'Motion Vector Data'],
  [say('formats.otherModel', { format: 'Blender' }), 'BLENDER'],
  [say('formats.otherModel', { format: 'Metasequoia' }), 'Metasequoia'],
  [say('formats.video'), 'AVI ', 8],
  [say('formats.otherSound', { format: 'WMA/WMV' }), '\x30\x26\xb2\x75'],
  [say('formats.otherSound', { format: 'AIFF' }), 'AIF', 8],
  [say('formats.program'), 'MZ'],
];

/** Says what a file of kind `unknown` is, if that can be told, and what to do about it. */
export function describeUnknown(bytes: Uint8Array): Message {
  if (bytes.length === 0) return say('formats.empty');
  const head = bytes.subarray(0, DETECT_BYTES);
  const other = match(OTHERS, head);
  if (other) return other;
  if (head.every((byte) => byte === 0)) return say('formats.zeros');
  if (hasSignature(head, '\xef\xbb\xbf') && !isUtf8(wholeLines(head))) return say('formats.falseUtf8');
  const text = textOf(head);
  if (text.startsWith('<') && /<(!doctype html|html|head|body)\b/i.test(text)) return say('formats.webPage');
  if (/\b(float[234](x4)?|technique|sampler2D)\s+\w|^\[Effect\]|#include\s+"[^"]*\.fx/m.test(text)) {
    return say('formats.effect');
  }
  return say('formats.unknown');
}

function match<T>(signatures: readonly Signature<T>[], bytes: Uint8Array): T | undefined {
  return signatures.find(([, signature, offset]) => hasSignature(bytes, signature, offset))?.[0];
}

/** Drops the last, perhaps cut, character of a long file, which would otherwise spoil the guess of its encoding. */
function wholeLines(head: Uint8Array): Uint8Array {
  const lineEnd = head.length === DETECT_BYTES ? head.lastIndexOf(0x0a) : -1;
  return lineEnd > 64 ? head.subarray(0, lineEnd) : head;
}

const textOf = (head: Uint8Array): string => decodeText(wholeLines(head)).trimStart();

function isTga(head: Uint8Array, named: boolean): boolean {
  if (head.length < 18 || head[1] > 1 || ![1, 2, 3, 9, 10, 11].includes(head[2])) return false;
  return named || ([8, 15, 16, 24, 32].includes(head[16]) && (head[12] | head[13]) > 0 && (head[14] | head[15]) > 0);
}

/** Tests for an MPEG frame's sync bits. FF FE is excluded, since it is the UTF-16 byte order mark. */
function isMpegAudio(head: Uint8Array): boolean {
  return head.length > 4 && head[0] === 0xff && head[1] >= 0xe2 && head[1] <= 0xfd;
}
