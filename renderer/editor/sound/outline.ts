import { ADTS, BufferSource, FLAC, Input, MATROSKA, MP3, MP4, OGG, QTFF, WAVE, WEBM } from 'mediabunny';

/** Reads the sample rate and length without decoding, so that an overlong song is refused before it fills memory. */
export async function outline(bytes: Uint8Array): Promise<{ rate: number; seconds: number } | undefined> {
  const formats = [MP4, QTFF, MATROSKA, WEBM, WAVE, OGG, FLAC, MP3, ADTS];
  const input = new Input({ source: new BufferSource(bytes), formats });
  try {
    const track = await input.getPrimaryAudioTrack();
    return track ? { rate: await track.getSampleRate(), seconds: await track.computeDuration() } : undefined;
  } catch {
    // The browser's decoder may still be able to read the file.
    return undefined;
  } finally {
    input.dispose();
  }
}
