import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError, naming } from '../../../formats/base/message.ts';
import { TO_MMD } from '../../../formats/capture/capture.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { EMPTY_CLIP } from '../../document/clip.ts';
import { reduceCamera } from '../../tools/reduce/reduce-camera.ts';
import { capturedCameraTrack, movingCameras } from '../retarget/camera-track.ts';
import { type CaptureChoices, hasMovingJoints, MANY_JOINTS, usualAnimation } from '../retarget/choices.ts';
import { say } from '../retarget/messages.ts';
import { frameCountOf, withAncestors } from '../retarget/play-nodes.ts';
import { clipOfTracks, retarget } from '../retarget/retarget.ts';
import { missingRoles } from '../retarget/roles.ts';
import { targetFor } from '../retarget/target.ts';
import type { OpenedCapture, OpenedMotion } from './opened.ts';

/** In model units. */
const CAMERA_TOLERANCE = 0.01;

function convert(
  item: OpenedCapture,
  model: Model | undefined,
  choices: CaptureChoices,
  progress?: (fraction: number) => void,
): OpenedMotion {
  const { name, capture, onlyCamera } = item;
  const { animations } = capture;
  const { mapping, centre = true, contacts, rank } = choices;
  const target = targetFor(capture, model, rank);
  const chosen = animations[choices.animation ?? usualAnimation(capture, target, mapping)];
  // Blender gives a camera an animation of its own.
  const filmed = [chosen, ...animations].find((animation) => movingCameras(capture, animation).length > 0);
  const cameras = filmed ? movingCameras(capture, filmed) : [];

  const total = animations.reduce((sum, animation) => sum + frameCountOf(animation), 0);
  const joints = withAncestors(capture, target.twin?.joints.values() ?? Object.values(mapping)).length;
  if (joints * total > LIMITS.capturedPoses) throw new InputError(say('retarget.tooMuch', { joints, frames: total }));
  let done = 0;
  const results = (onlyCamera ? [] : animations).map((animation, index) => {
    const [before, frames] = [done, frameCountOf(animation)];
    done += frames;
    return retarget(capture, animation, target, {
      name: animations.length > 1 ? `${name}: ${animation.name || index + 1}` : name,
      mapping,
      contacts,
      centre: centre && !filmed,
      progress: (fraction) => progress?.((before + fraction * frames) / total),
    });
  });
  const own = results.at(animations.indexOf(chosen));
  const tracks = filmed ? [capturedCameraTrack(capture, filmed, cameras[0], own?.matrix ?? TO_MMD)] : [];
  const scene = clipOfTracks(
    name,
    tracks.map((track) => reduceCamera(track, { tolerance: CAMERA_TOLERANCE }).track),
  );
  const others = results.flatMap((each) => (each !== own && each.clip.tracks.size > 0 ? each.clip : []));

  const warnings = [...item.warnings];
  if (cameras.length > 1)
    warnings.push(say('retarget.cameras', { count: cameras.length, name: capture.nodes[cameras[0]].name }));
  const isEmpty = (own?.clip.tracks.size ?? 0) + others.length + tracks.length === 0;
  const missing = target.twin || onlyCamera ? [] : missingRoles(mapping);
  if (missing.length > 0 && hasMovingJoints(capture, isEmpty ? 1 : MANY_JOINTS)) {
    const unknown = say('retarget.unknown', { roles: missing.join(', ') });
    if (isEmpty) throw new InputError(unknown);
    warnings.push(unknown);
  }
  return { kind: 'motion', name, model: own?.clip ?? EMPTY_CLIP, scene, others, warnings };
}

/** Converts each of a capture's animations to a clip for this model, and its camera to a track. */
export function convertCapture(
  item: OpenedCapture,
  model: Model | undefined,
  choices: CaptureChoices,
  progress?: (fraction: number) => void,
): OpenedMotion {
  return naming(item.label, () => convert(item, model, choices, progress));
}
