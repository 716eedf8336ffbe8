import * as z from 'zod/mini';
import { defineSettings } from '../../base/state/settings.ts';

/** An open audio device keeps a thread awake, so it is suspended after this long without sound. */
const IDLE_MS = 30_000;

export const [useSoundSettings, changeSoundSettings] = defineSettings(
  z.object({
    volume: z.catch(z.number().check(z.minimum(0), z.maximum(1)), 0.8),
    muted: z.catch(z.boolean(), false),
    scrubSound: z.catch(z.boolean(), true),
    metronome: z.catch(z.boolean(), false),
  }),
);

export interface Speaker {
  readonly context: AudioContext;
  readonly input: GainNode;
}

let opened: Speaker | undefined;
let idle = 0;

function gain(): number {
  const { volume, muted } = useSoundSettings.getState();
  return muted ? 0 : volume ** 2;
}

useSoundSettings.subscribe(() => opened?.input.gain.setTargetAtTime(gain(), opened.context.currentTime, 0.01));

/** Opens the sound device, or keeps it open a while longer. */
export function speaker(): Speaker {
  if (!opened) {
    const context = new AudioContext();
    opened = { context, input: new GainNode(context, { gain: gain() }) };
    opened.input.connect(context.destination);
  }
  const { context } = opened;
  if (context.state === 'suspended') context.resume().catch(() => undefined);
  clearTimeout(idle);
  idle = window.setTimeout(() => context.suspend(), IDLE_MS);
  return opened;
}

/** The `AudioContext` time of the sound that is leaving the speakers now. */
export function heardTime(context: AudioContext): number {
  const { contextTime, performanceTime } = context.getOutputTimestamp();
  if (!contextTime || !performanceTime) return context.currentTime - context.outputLatency;
  // After a suspension the timestamp is stale, and extrapolating it would run ahead of the sound.
  return Math.min(context.currentTime, contextTime + (performance.now() - performanceTime) / 1000);
}

export interface Piece {
  readonly buffer: AudioBuffer;
  /** The start time, on the `AudioContext`'s clock. */
  readonly when: number;
  /** Seconds into the buffer. Any part of `from` to `to` outside the buffer is silent. */
  readonly from: number;
  readonly to: number;
}

export function playPiece(into: AudioNode, { buffer, when, from, to }: Piece): AudioScheduledSourceNode | undefined {
  const late = Math.max(0, into.context.currentTime - when);
  const [start, end] = [Math.max(0, from + late), Math.min(buffer.duration, to)];
  if (start >= end) return undefined;
  const source = new AudioBufferSourceNode(into.context, { buffer });
  source.connect(into);
  source.start(when + start - from, start);
  source.stop(when + end - from);
  return source;
}

/** Plays a piece with a triangular fade, so that pieces that overlap by half sum to a constant level. */
export function playFaded(into: AudioNode, piece: Piece): AudioScheduledSourceNode | undefined {
  const [{ when }, length] = [piece, piece.to - piece.from];
  if (when < into.context.currentTime) return undefined;
  const fade = new GainNode(into.context, { gain: 0 });
  fade.gain
    .setValueAtTime(0, when)
    .linearRampToValueAtTime(1, when + length / 2)
    .linearRampToValueAtTime(0, when + length);
  const source = playPiece(fade, piece);
  if (source) fade.connect(into);
  source?.addEventListener('ended', () => fade.disconnect());
  return source;
}

export function playClick(into: AudioNode, when: number, isBar: boolean): AudioScheduledSourceNode {
  const tone = new OscillatorNode(into.context, { frequency: isBar ? 1760 : 1175 });
  const fade = new GainNode(into.context, { gain: 0.5 });
  fade.gain.setTargetAtTime(0, when, 0.012);
  tone.connect(fade).connect(into);
  tone.start(when);
  tone.stop(when + 0.08);
  return tone;
}

/** A group of audio sources that fade out together, to avoid a click. */
export class SourceGroup {
  readonly input: GainNode;
  private readonly sources = new Set<AudioScheduledSourceNode>();

  constructor({ context, input }: Speaker) {
    this.input = new GainNode(context);
    this.input.connect(input);
  }

  add(source: AudioScheduledSourceNode | undefined): void {
    if (!source) return;
    this.sources.add(source);
    source.addEventListener('ended', () => this.sources.delete(source));
  }

  end(): void {
    const now = this.input.context.currentTime;
    this.input.gain.cancelScheduledValues(now).setTargetAtTime(0, now, 0.004);
    for (const source of this.sources) source.stop(now + 0.03);
    setTimeout(() => this.input.disconnect(), 100);
  }
}
