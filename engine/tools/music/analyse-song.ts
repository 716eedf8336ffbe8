import { type Sound, secondsOf } from '../../../formats/sound/sound.ts';
import { type Envelope, envelopeOf } from './envelope.ts';
import { type FoundBeats, findBeats } from './find-beats.ts';
import { spectrogramOf } from './spectrogram.ts';

export interface SongAnalysis {
  readonly seconds: number;
  readonly envelope: Envelope;
  /** Absent if the song has no beat. */
  readonly found?: FoundBeats;
}

export function analyseSong(sound: Sound): SongAnalysis {
  const spectrogram = spectrogramOf(sound);
  const envelope = envelopeOf(spectrogram);
  return { seconds: secondsOf(sound), envelope, found: findBeats(spectrogram, envelope) };
}
