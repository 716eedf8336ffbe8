import {
  canEncodeVideo,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  VideoSample,
  VideoSampleSource,
} from 'mediabunny';
import { MAX_VIDEO_SIDE } from '../../../engine/files/export/render-job.ts';
import type { Still } from '../../../engine/gpu/still.ts';
import { InputError, type Message } from '../../../formats/base/message.ts';
import type { SaveTarget } from '../../base/platform/platform.ts';
import { say } from './messages.ts';
import { addSoundTrack, containerOf, SOUND_CODECS, type SongPart, soundCodecFor } from './sound-track.ts';
import { BT709, toI420 } from './to-i420.ts';

const CODECS = {
  mp4: { codec: 'avc', name: 'H.264', quantizer: 16 },
  webm: { codec: 'vp9', name: 'VP9', quantizer: 12 },
} as const;
const BITS_PER_PIXEL = 0.25;
const MIN_BITS_PER_SECOND = 2e6;
const PIECE_BYTES = 2 ** 20;

export interface VideoSettings {
  readonly format: keyof typeof CODECS;
  readonly width: number;
  readonly height: number;
  readonly fps: number;
}

/** Where a sequence of pictures goes. */
export interface PictureSink {
  /** The name of the audio codec, if the song is included. */
  readonly soundCodec?: string;
  /** Waits while the encoder or the disk is behind. `number` counts from the project's start. */
  add(picture: Still, number: number): Promise<void>;
  finish(): Promise<void>;
  abandon(): Promise<void>;
}

/**
 * The ways to encode, best first. A constant quality keeps the picture after a cut as clean as the rest, but some hardware
 * encoders accept it and then fail.
 */
export const ENCODINGS = ['constantQuality', 'bitRate', 'software'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The video encoder failed, so another of the `ENCODINGS` may work. */
export class EncoderError extends InputError {}

/** The bit rate is also the fallback for an encoder that reports that it has no constant-quality mode. */
function qualityOf({ format, width, height, fps }: VideoSettings, encoding: Encoding = ENCODINGS[0]): Quality {
  const bitrate = Math.round(Math.max(MIN_BITS_PER_SECOND, width * height * fps * BITS_PER_PIXEL));
  return new Quality(encoding === 'constantQuality' ? { quantizer: CODECS[format].quantizer, bitrate } : { bitrate });
}

/** Returns the reason why this video cannot be encoded on this computer, or undefined if it can. */
export async function whyNoVideo(settings: VideoSettings): Promise<Message | undefined> {
  const { format, width, height } = settings;
  if (Math.max(width, height) > MAX_VIDEO_SIDE) return say('picture.tooLarge', { limit: MAX_VIDEO_SIDE });
  if (width % 2 !== 0 || height % 2 !== 0) return say('picture.oddSize');
  const { codec, name } = CODECS[format];
  const able = await canEncodeVideo(codec, { width, height, frameRate: settings.fps, quality: qualityOf(settings) });
  return able ? undefined : say('picture.noEncoder', { codec: name, size: `${width}x${height}` });
}

export async function soundCodecName(format: VideoSettings['format']): Promise<string | undefined> {
  const codec = await soundCodecFor(format);
  return codec && SOUND_CODECS[codec];
}

export async function openVideoFile(
  target: SaveTarget,
  settings: VideoSettings,
  encoding: Encoding,
  song?: SongPart,
): Promise<PictureSink> {
  const { format, width, height, fps } = settings;
  const refusal = await whyNoVideo(settings);
  if (refusal) throw new InputError(refusal, target.name);
  const soundCodec = song && (await soundCodecFor(format));
  if (song && !soundCodec) throw new InputError(say('picture.noSoundEncoder'), target.name);
  const draft = await target.beginDraft();
  const disk = new WritableStream<StreamTargetChunk>({ write: ({ data, position }) => draft.write(position, data) });
  const output = new Output({
    format: containerOf(format),
    target: new StreamTarget(disk, { chunked: true, chunkSize: PIECE_BYTES }),
  });
  const video = new VideoSampleSource({
    codec: CODECS[format].codec,
    quality: qualityOf(settings, encoding),
    hardwareAcceleration: encoding === 'software' ? 'prefer-software' : 'no-preference',
  });
  output.addVideoTrack(video, { frameRate: fps });
  const planes = new Uint8Array((width * height * 3) / 2);
  let count = 0;
  const explainAs =
    (Kind: typeof InputError) =>
    (error: unknown): never => {
      if (error instanceof InputError) throw error;
      throw new Kind(
        say('picture.encoderFailed', { cause: error instanceof Error ? error.message : String(error) }),
        target.name,
      );
    };
  let addSound: ((until: number) => Promise<void>) | undefined;
  const start = async (): Promise<void> => {
    if (song && soundCodec) addSound = await addSoundTrack(output, format, soundCodec, song);
    await output.start();
  };
  // The encoders start while the first frame is simulated and drawn, which then throws their failure.
  const started = start().catch(explainAs(InputError));
  const settled = started.catch(() => undefined);
  return {
    soundCodec: soundCodec && SOUND_CODECS[soundCodec],
    async add(picture) {
      await started;
      toI420(picture, planes);
      const timing = { timestamp: count++ / fps, duration: 1 / fps };
      const sample = new VideoSample(planes, {
        format: 'I420',
        codedWidth: width,
        codedHeight: height,
        colorSpace: BT709,
        ...timing,
      });
      await video
        .add(sample)
        .catch(explainAs(EncoderError))
        .finally(() => sample.close());
      await addSound?.(count / fps).catch(explainAs(InputError));
    },
    async finish() {
      await output.finalize().catch(explainAs(EncoderError));
      await draft.finish();
    },
    async abandon() {
      await settled;
      await output.cancel().catch(() => undefined);
      await draft.abandon();
    },
  };
}
