import { gridOf, songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { clock, playedRange, usePlayback } from '../state/clock.ts';
import { useEditor } from '../state/editor.ts';
import { useSong } from './song.ts';
import { type AudioPlan, type SoundRun, startRun } from './sound-run.ts';
import { playPiece, SourceGroup, speaker, useSoundSettings } from './speaker.ts';

/** The length of the audio played when scrubbing, in seconds: long enough to recognise a vowel. */
const GRAIN = 0.1;

let playing: { readonly plan: AudioPlan; readonly run: SoundRun } | undefined;
let grain: SourceGroup | undefined;
let lastFrame = 0;

function currentPlan(): AudioPlan | undefined {
  const { playing: isPlaying, looping, speed } = usePlayback.getState();
  if (!isPlaying) return undefined;
  const { project } = useEditor.getState();
  const buffer = useSong.getState().song?.buffer;
  const clicks = useSoundSettings.getState().metronome ? gridOf(project) : undefined;
  if (!buffer && !clicks) return undefined;
  const { context } = speaker();
  context.onstatechange = () => follow();
  // Without a working sound device the wall clock goes on keeping time.
  if (context.state !== 'running') return undefined;
  return { buffer, clicks, offset: project.soundOffset ?? 0, range: playedRange(), looping, speed };
}

function follow(jumped = false): void {
  const plan = currentPlan();
  const isSame = plan?.buffer === playing?.plan.buffer && JSON.stringify(plan) === JSON.stringify(playing?.plan);
  if (isSame && !jumped) return;
  playing?.run.stop();
  if (plan) grain?.end();
  playing = plan && { plan, run: startRun(plan, clock.frame) };
  clock.keepTimeBy(playing?.run.frame);
}

/** Plays a short snippet of the song from the playhead, for scrubbing. */
export function playGrain(): void {
  const buffer = useSong.getState().song?.buffer;
  const { scrubSound, muted } = useSoundSettings.getState();
  if (!buffer || !scrubSound || muted || usePlayback.getState().playing) return;
  grain?.end();
  grain = new SourceGroup(speaker());
  const [when, from] = [grain.input.context.currentTime + 0.01, songSeconds(useEditor.getState().project, clock.frame)];
  grain.input.gain.setValueAtTime(0, when).linearRampToValueAtTime(1, when + 0.003);
  grain.input.gain.setValueAtTime(1, when + GRAIN * 0.7).linearRampToValueAtTime(0, when + GRAIN);
  grain.add(playPiece(grain.input, { buffer, when, from, to: from + GRAIN }));
}

/** Keeps the song playing in step with the playhead, and drives the playhead from the audio clock. */
export function playAlong(): void {
  for (const store of [usePlayback, useEditor, useSong, useSoundSettings]) store.subscribe(() => follow());
  clock.onSeek(() => {
    follow(true);
    if (clock.frame !== lastFrame) playGrain();
    lastFrame = clock.frame;
  });
  usePlayback.subscribe((now, before) => {
    if (now.playing !== before.playing) lastFrame = -1;
  });
}
