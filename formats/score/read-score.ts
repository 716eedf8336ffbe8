import { readZip, type ZipEntry } from '../archive/read-zip.ts';
import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { checkFileSize, hasSignature } from '../binary/checks.ts';
import {
  binaryScoreFormat,
  MXL_CONTAINER,
  MXL_SCORE,
  midiStart,
  textScoreFormat,
  VPR_SEQUENCE,
} from '../detect/score-format.ts';
import { checkSize, missing } from './checks.ts';
import type { Draft } from './draft.ts';
import { finishScore } from './finish-score.ts';
import { say } from './messages.ts';
import { readMidiEvents } from './midi-events.ts';
import { readMidi } from './read-midi.ts';
import { readMusicXml } from './read-musicxml.ts';
import { readSvp } from './read-svp.ts';
import { readUst } from './read-ust.ts';
import { readUstx } from './read-ustx.ts';
import { readVpr } from './read-vpr.ts';
import { isVsq, readVsq } from './read-vsq.ts';
import { readVsqx } from './read-vsqx.ts';
import type { Score } from './score.ts';
import { type ScoreText, scoreText } from './score-text.ts';
import { childOf, parseRoot } from './xml.ts';

export { leadTrack } from './lead-track.ts';

const TEXT_READERS = { ust: readUst, ustx: readUstx, svp: readSvp, vsqx: readVsqx, musicxml: readMusicXml };
/** How much of a text is searched for the marks of its format. */
const HEAD_LENGTH = 1 << 16;

/** The readers get a text whose lines end in LF, without white space around it. */
function textOf(bytes: Uint8Array): ScoreText {
  checkSize(bytes.length, LIMITS.scoreBytes);
  const { text, warnings } = scoreText(bytes);
  return { text: text.replace(/\r\n?/g, '\n').trim(), warnings };
}

function unpackedText(entry: ZipEntry | undefined, name: string): string {
  if (!entry) throw missing(name);
  checkSize(entry.size, LIMITS.scoreBytes);
  return textOf(entry.read()).text;
}

function readZipped(bytes: Uint8Array, format: 'vpr' | 'mxl'): Draft {
  const { entries } = readZip(bytes);
  const find = (pattern: RegExp): ZipEntry | undefined => entries.find(({ path }) => pattern.test(path));
  if (format === 'vpr') return readVpr(unpackedText(find(VPR_SEQUENCE), 'Project/sequence.json'));
  const container = parseRoot(unpackedText(find(MXL_CONTAINER), 'META-INF/container.xml'));
  const named = childOf(childOf(container, 'rootfiles'), 'rootfile')?.attributes['full-path']?.normalize('NFC');
  // A name that is not ASCII may have been packed in another encoding than the container gives it in.
  return readMusicXml(unpackedText(entries.find(({ path }) => path === named) ?? find(MXL_SCORE), 'MusicXML'));
}

function readDraft(bytes: Uint8Array): Draft {
  const binary = binaryScoreFormat(bytes);
  if (binary === 'midi') {
    const midi = readMidiEvents(bytes.subarray(midiStart(bytes)));
    return isVsq(midi) ? readVsq(midi) : readMidi(midi);
  }
  if (binary) return readZipped(bytes, binary);
  // A zip that was cut off cannot show what it is, and its own error says more.
  if (hasSignature(bytes, 'PK\x03\x04')) readZip(bytes);
  const { text, warnings } = textOf(bytes);
  const format = textScoreFormat(text.slice(0, HEAD_LENGTH));
  if (!format) throw new InputError(say('score.notScore'));
  const draft = TEXT_READERS[format](text);
  return { ...draft, warnings: [...warnings, ...(draft.warnings ?? [])] };
}

/** Reads a VSQ, VSQX, VPR, UST, USTX, SVP, MusicXML, MXL or MIDI file, whichever its content shows it to be. */
export function readScore(bytes: Uint8Array): Score {
  checkFileSize(bytes.length);
  return finishScore(readDraft(bytes));
}
