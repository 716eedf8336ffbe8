import * as z from 'zod/mini';
import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { keysIn } from '../../document/find-keys.ts';
import { clipOf, SCENE_CLIP, trackOf, withClip } from '../../document/project.ts';
import { countSelected, selectedTracks, selectionOf } from '../../document/selection.ts';
import { trackId } from '../../document/track.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { clipMotion, createPoser } from '../../playback/sampling/motion.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { fixedAxisOf, modelOfClip } from '../edit/bound-tracks.ts';
import { defineEdit, type EditState } from '../edit/define-edit.ts';
import { ofSelection } from '../edit/footprint.ts';
import { say } from '../edit/mix-messages.ts';
import { say as field } from '../edit/param-messages.ts';
import { numberParam } from '../edit/params.ts';
import { selectedClips } from '../edit/reads.ts';
import { changeSelected } from '../edit/selected-keys.ts';
import { cameraGap, reduceCamera } from '../reduce/reduce-camera.ts';
import { DEFAULT_TOLERANCE, reduceClip } from '../reduce/reduce-clip.ts';
import { canBeSmoothed, DEFAULT_SMOOTHING, smoothTrack } from '../reduce/smooth.ts';

/** Rounds an error up to four decimals, so that it is never understated. */
const shown = (error: number): number => Math.ceil(error * 1e4 - 1e-9) / 1e4;

const CAMERA = trackId('camera');

export const reduceKeys = defineEdit({
  id: 'keys.reduce',
  label: 'Reduce keys',
  params: z.object({
    tolerance: numberParam(DEFAULT_TOLERANCE, {
      label: field('param.tolerance'),
      help: 'the furthest that any bone may move from the original motion',
      value: 'units',
      min: 0,
      max: 100,
      decimals: 3,
      unit: 'units',
    }),
  }),
  command: { name: 'reduce', help: 'replace dense keys with fewer keys and curves, keeping camera cuts' },
  inTimeline: true,
  footprint: ofSelection,
  isLong: () => true,
  reads: selectedClips,
  run(state, { tolerance }, models, progress) {
    let { project } = state;
    let worst = 0;
    const { selection } = state;
    [...selection].forEach(([id, ranges], done) => {
      const clip = clipOf(project, id);
      const report = (fraction: number): void => progress?.((done + fraction) / selection.size);
      const camera =
        ranges.has(CAMERA) && reduceCamera(trackOf(project, id, 'camera'), { tolerance, ranges: ranges.get(CAMERA) });
      const reduced = camera
        ? { clip: withTracks(clip, [[CAMERA, camera.track]]), error: camera.error }
        : reduceClip(clip, modelOfClip(project, models, id), { tolerance, ranges, progress: report });
      project = withClip(project, id, reduced.clip);
      worst = Math.max(worst, reduced.error);
    });
    const [before, after] = [countSelected(state.project, selection), countSelected(project, selection)];
    const notes = [say('mix.reduced', { before, after, error: after < before ? shown(worst) : 0 })];
    return { project: after < before ? project : state.project, selection, notes };
  },
});

function largestMove(model: Model, a: Clip, b: Clip, frames: Iterable<number>): number {
  const [before, after] = [a, b].map((clip) => createPoser(model, clipMotion(model, clip)));
  let worst = 0;
  for (const frame of frames) {
    const [from, to] = [before(frame).pose.positions, after(frame).pose.positions];
    for (let at = 0; at < from.length; at += 3) {
      worst = Math.max(worst, Math.hypot(to[at] - from[at], to[at + 1] - from[at + 1], to[at + 2] - from[at + 2]));
    }
  }
  return worst;
}

/** The furthest that a bone or the camera has moved, measured on the frames of the selected keys. */
function largestChange({ project, selection }: EditState, result: EditState, models: Models): number {
  const changes = Array.from(selection, ([id, rows]) => {
    const [old, now] = [clipOf(project, id), clipOf(result.project, id)];
    const frames = new Set<number>();
    for (const [row, track] of old.tracks) {
      if (track !== now.tracks.get(row)) for (const frame of keysIn(track, rows.get(row)).frames) frames.add(frame);
    }
    if (id !== SCENE_CLIP) return largestMove(modelOfClip(project, models, id) ?? standInModel(), old, now, frames);
    const [a, b] = [project, result.project].map((each) => trackOf(each, id, 'camera'));
    return [...frames].reduce((worst, frame) => Math.max(worst, cameraGap(a, b, frame)), 0);
  });
  return Math.max(0, ...changes);
}

export const smoothKeys = defineEdit({
  id: 'keys.smooth',
  label: 'Smooth keys',
  params: z.object({
    width: numberParam(DEFAULT_SMOOTHING, {
      label: field('param.width'),
      help: 'the width of the filter; wider is smoother',
      value: 'frames',
      min: 0.3,
      max: 30,
      decimals: 1,
      unit: 'frames',
    }),
  }),
  command: { name: 'smooth', help: 'remove jitter, such as that of motion capture' },
  inTimeline: true,
  footprint: ofSelection,
  isLong: () => true,
  reads: selectedClips,
  run(state, { width }, models) {
    const result = changeSelected(state, (track, ranges, { clip, id }) => ({
      track: smoothTrack(track, ranges, width, fixedAxisOf(state.project, models, clip, id)),
    }));
    const error = shown(largestChange(state, result, models));
    const smoothed = selectedTracks(state.project, state.selection).filter(({ track }) => canBeSmoothed(track));
    return {
      ...result,
      notes: [say('mix.smoothed', { count: countSelected(state.project, selectionOf(smoothed)), error })],
    };
  },
});
