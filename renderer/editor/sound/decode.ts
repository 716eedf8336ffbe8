import { InputError, naming } from '../../../formats/base/message.ts';
import { say } from '../../../formats/sound/messages.ts';
import { checkSoundLength, type Sound, secondsOf, soundOf } from '../../../formats/sound/sound.ts';

export const USUAL_RATE = 48_000;
export const PLAIN_RATES: readonly number[] = [44_100, USUAL_RATE];

/** Decodes and resamples off the main thread. The buffer of `bytes` is detached. */
export async function decodeAt(bytes: Uint8Array<ArrayBuffer>, rate: number): Promise<Sound> {
  const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.buffer);
  return soundOf(rate, buffer.numberOfChannels, (channel) => buffer.getChannelData(channel).slice());
}

/** Decodes any format that the browser knows. A rate other than 44.1 or 48 kHz is resampled to 48 kHz. */
export async function decodeInBrowser(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<Sound> {
  const { outline } = await import('./outline.ts');
  const { rate = USUAL_RATE, seconds = 0 } = (await outline(bytes)) ?? {};
  naming(name, () => checkSoundLength(seconds));
  const sound = await decodeAt(bytes.slice(), PLAIN_RATES.includes(rate) ? rate : USUAL_RATE).catch(() => {
    throw new InputError(say('sound.undecodable'), name);
  });
  naming(name, () => checkSoundLength(secondsOf(sound)));
  return sound;
}
