import { type MidiData, type MidiEvent, parseMidi } from 'midi-file';
import { LIMITS } from '../base/limits.ts';
import { InputError, type Message } from '../base/message.ts';
import { badNumber, checkSize } from './checks.ts';
import type { Tempo } from './draft.ts';
import { say } from './messages.ts';
import { scoreText } from './score-text.ts';
import { DEFAULT_BPM } from './tempo-map.ts';

export interface TimedEvent {
  readonly beat: number;
  readonly event: MidiEvent;
}

export interface Midi {
  readonly ticksPerBeat: number;
  readonly tempos: readonly Tempo[];
  readonly tracks: readonly (readonly TimedEvent[])[];
}

const damaged = (): InputError => new InputError(say('score.syntax', { language: 'MIDI' }));

/** The parser trusts lengths: it reads on past the end, and loops for ever on one that overflows. It reads by slices. */
class CheckedBytes extends Uint8Array {
  override slice(start = 0, end = this.length): Uint8Array<ArrayBuffer> {
    if (!(start <= end && end <= this.length)) throw damaged();
    return this.subarray(start, end);
  }
}

function parse(bytes: Uint8Array): MidiData {
  let data: MidiData;
  try {
    data = parseMidi(new CheckedBytes(bytes));
  } catch {
    throw damaged();
  }
  if (data.tracks.length < data.header.numTracks) throw new InputError(say('score.cutOff'));
  return data;
}

export function readMidiEvents(bytes: Uint8Array): Midi {
  checkSize(bytes.length, LIMITS.midiBytes);
  const data = parse(bytes);
  const { framesPerSecond, ticksPerFrame = 0 } = data.header;
  // SMPTE time ignores the tempo, so it is counted in beats of the default one. 29 stands for 29.97 frames a second.
  const ticksPerSecond = framesPerSecond && (framesPerSecond === 29 ? 30 / 1.001 : framesPerSecond) * ticksPerFrame;
  const ticksPerBeat = ticksPerSecond ? (ticksPerSecond * 60) / DEFAULT_BPM : data.header.ticksPerBeat;
  if (!ticksPerBeat) throw badNumber('division', '0');
  const tempos: Tempo[] = [{ beat: 0, bpm: DEFAULT_BPM }];
  const tracks = data.tracks.map((events) => {
    const timed: TimedEvent[] = [];
    let tick = 0;
    for (const event of events) {
      if (!(event.deltaTime >= 0)) throw damaged();
      tick += event.deltaTime;
      const beat = tick / ticksPerBeat;
      if (event.type === 'setTempo' && !ticksPerSecond) tempos.push({ beat, bpm: 60e6 / event.microsecondsPerBeat });
      if (event.type !== 'controller' && event.type !== 'pitchBend') timed.push({ beat, event });
    }
    return timed;
  });
  return { ticksPerBeat, tempos, tracks };
}

/** The parser gives a text with one character for each byte. */
export function bytesOf(raw: string): Uint8Array {
  const bytes = new Uint8Array(raw.length);
  for (let at = 0; at < raw.length; at++) bytes[at] = raw.charCodeAt(at);
  return bytes;
}

/** Decodes many texts as one, since a single syllable is too short to show its encoding. Controls become spaces. */
export function decodeEventTexts(raws: readonly string[]): { texts: string[]; warnings: Message[] } {
  const bytes = bytesOf(raws.map((raw) => raw.replaceAll('\0', '').replace(/[^ -\xff]/g, ' ')).join('\n'));
  const { text, warnings } = scoreText(bytes);
  const lines = text.split('\n');
  return { texts: raws.map((_, index) => lines[index] ?? ''), warnings };
}
