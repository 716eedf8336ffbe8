import type { Message } from '../../../formats/base/message.ts';
import { parseLyrics, readLyrics } from '../../../formats/lyrics/read-lyrics.ts';
import { readScore } from '../../../formats/score/read-score.ts';
import type { Facts } from './describe-file.ts';
import type { OpenedVocal } from './opened.ts';

/** Lyrics are parsed here only to refuse a damaged file while its name is known. */
export function loadVocal(bytes: Uint8Array, name: string, kind: OpenedVocal['kind']): OpenedVocal {
  if (kind === 'score') return { kind, name, score: readScore(bytes) };
  const text = readLyrics(bytes);
  parseLyrics(text);
  return { kind, name, text };
}

export function describeVocal(
  bytes: Uint8Array,
  kind: OpenedVocal['kind'],
): { facts: Facts; warnings: readonly Message[] } {
  if (kind === 'lyrics') return { facts: { kind, lines: parseLyrics(readLyrics(bytes)).length }, warnings: [] };
  const { tracks, warnings = [] } = readScore(bytes);
  const seconds = tracks.reduce((last, { notes }) => Math.max(last, notes[notes.length - 1].end), 0);
  const [names, notes] = [tracks.map(({ name }) => name), tracks.map((track) => track.notes.length)];
  return { facts: { kind, tracks: names, notes, seconds: Math.round(seconds * 1000) / 1000 }, warnings };
}
