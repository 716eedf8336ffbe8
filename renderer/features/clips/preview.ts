import { create } from 'zustand';
import type { ClipId } from '../../../engine/document/clip.ts';
import { clipOf, FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { createMixing, type Mixing } from '../../../engine/playback/mixing/mixing.ts';
import { type StandIn, standingAsInScene } from '../../../engine/playback/scene/stand-in.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { currentModel, useFocus } from '../../editor/state/focus.ts';
import { repaintPicture, usePreview } from '../../editor/state/shown-alone.ts';
import { showsClips, useChosen } from '../../editor/state/strips.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';

/** The crossfade between previewed clips, in frames. */
const FADE = 9;

export const usePreviewed = create<{ readonly clip?: ClipId }>(() => ({}));

let running: { readonly mixing: Mixing; request: number } | undefined;

export function previewModel(): Model | undefined {
  return modelOf(useAssets.getState().models, currentModel());
}

export function stopPreview(): void {
  if (!running) return;
  cancelAnimationFrame(running.request);
  running = undefined;
  usePreview.setState({ preview: undefined });
  usePreviewed.setState({ clip: undefined });
}

function startLoop(place: Omit<StandIn, 'plays'>, mixing: Mixing): void {
  let before = performance.now();
  const tick = (): void => {
    const now = performance.now();
    mixing.advance(((now - before) / 1000) * FRAMES_PER_SECOND);
    before = now;
    running = { mixing, request: requestAnimationFrame(tick) };
    repaintPicture();
  };
  tick();
  usePreview.setState({ preview: { ...place, plays: (_, into) => mixing.sample(into) } });
}

/** Loops a clip on the current model in real time, fading from the previous preview. The document is unchanged. */
export function previewClip(clip: ClipId): void {
  const [actor, model] = [currentModel(), previewModel()];
  if (!actor || !model) return;
  const [{ project }, frame] = [useEditor.getState(), clock.pause()];
  const mixing = running?.mixing ?? createMixing(model);
  mixing.start(clipOf(project, clip), {
    loop: true,
    speed: 1,
    fade: running ? FADE : 0,
    inPlace: 'auto',
  });
  if (!running) {
    const stands = standingAsInScene({ project, actor, model }, clipOf(project, clip), [0, frame]);
    startLoop({ actor: actor.id, stands }, mixing);
  }
  usePreviewed.setState({ clip });
}

useChosen.subscribe(({ chosen: { clip } }) => {
  if (!running || clip === usePreviewed.getState().clip) return;
  if (clip) previewClip(clip);
  else stopPreview();
});
useEditor.subscribe(({ project }, before) => project !== before.project && stopPreview());
useAssets.subscribe(stopPreview);
useFocus.subscribe(({ actor }, before) => actor !== before.actor && stopPreview());
useWorkspace.subscribe(() => showsClips() || stopPreview());
usePlayback.subscribe(({ playing }) => playing && stopPreview());
clock.onSeek(stopPreview);
