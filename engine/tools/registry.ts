import type * as z from 'zod/mini';
import { defineMessages, type Message } from '../../formats/base/message.ts';
import type { Models } from '../playback/skeleton/models.ts';
import { applyEdit, type EditOptions } from './apply-edit.ts';
import { directCamera, fitCameraToModel, takeAgain } from './camera/director/camera-edits.ts';
import { addMove, shakeShot } from './camera/moves/add-move.ts';
import { followBone } from './camera/moves/follow-bone.ts';
import { followSmoothly } from './camera/moves/follow-smoothly.ts';
import { frameDancers } from './camera/moves/frame-dancers.ts';
import { frameShot, recomposeShot } from './camera/moves/frame-shot.ts';
import { smoothCamera } from './camera/path/smooth-camera.ts';
import { cutShot, joinShots, slideCut, snapCuts, trimShot } from './camera/shots/cut-edits.ts';
import { duplicateShot, lockShot, mirrorShot, nameShot, removeShot, reorderShot } from './camera/shots/shot-edits.ts';
import { flattenLayers } from './clips/flatten-layers.ts';
import { addCorrections, addLayer, changeLayer, moveLayer, removeLayer } from './clips/layer-edits.ts';
import { addClips, removeClip, renameClip } from './clips/library-edits.ts';
import { addStrip, changeStrip, duplicateStrip, openStrip, removeStrip, trimStrip } from './clips/strip-edits.ts';
import { splitStrip, walkStrip } from './clips/strip-root-edits.ts';
import type { Edit, EditResult, EditState } from './edit/define-edit.ts';
import { addBlinks } from './face/add-blinks.ts';
import { applyExpression, clearFace, keyFace, keyVowel, removeExpression, saveExpression } from './face/face-edits.ts';
import { changeLegs, fitToModel, pinMotion } from './fit/motion-edits.ts';
import { changeValues } from './keys/change-values.ts';
import { cleanKeys } from './keys/clean-keys.ts';
import { deleteKeys } from './keys/delete-keys.ts';
import { deleteTracks } from './keys/delete-tracks.ts';
import { importKeys } from './keys/import-keys.ts';
import { insertKeys } from './keys/insert-keys.ts';
import { mirrorKeys } from './keys/mirror-keys.ts';
import { duplicateKeys, shiftKeys, stretchKeys } from './keys/move-keys.ts';
import { pasteCurves } from './keys/paste-curves.ts';
import { pasteKeys } from './keys/paste-keys.ts';
import { reduceKeys, smoothKeys } from './keys/reduce-keys.ts';
import { renameTrack } from './keys/rename-track.ts';
import { reverseKeys } from './keys/reverse-keys.ts';
import { scaleValues } from './keys/scale-values.ts';
import { setCurves } from './keys/set-curves.ts';
import { setKey } from './keys/set-key.ts';
import {
  changeBeats,
  moveReference,
  moveSong,
  relinkMedia,
  removeBeats,
  removeReference,
  removeSong,
} from './music/music-edits.ts';
import { correctCamera, correctPose } from './pose/correct-span.ts';
import { lookAtCamera } from './pose/look-at-camera.ts';
import { keyIk, keyVisibility, mirrorPose, pastePose, resetPose, setPose } from './pose/pose-edits.ts';
import { setAngle } from './pose/set-angle.ts';
import { switchIkOff } from './pose/switch-ik-off.ts';
import {
  changeActor,
  createActor,
  duplicateActor,
  removeActor,
  reorderActor,
  swapMotions,
} from './scene/actor-edits.ts';
import { changeStage } from './scene/change-stage.ts';
import { dismissNotice } from './scene/dismiss-notice.ts';
import { insertFrames, removeFrames } from './scene/frame-edits.ts';
import { addMarker, moveMarker, removeMarker, renameMarker } from './scene/marker-edits.ts';
import { changePhysics, switchPhysics } from './scene/physics-edits.ts';

const ALL = [
  createActor,
  duplicateActor,
  removeActor,
  changeActor,
  reorderActor,
  swapMotions,
  addBlinks,
  addMove,
  shakeShot,
  directCamera,
  takeAgain,
  fitCameraToModel,
  changeStage,
  changeValues,
  cleanKeys,
  correctPose,
  correctCamera,
  deleteKeys,
  deleteTracks,
  dismissNotice,
  keyFace,
  keyVowel,
  clearFace,
  saveExpression,
  applyExpression,
  removeExpression,
  flattenLayers,
  followBone,
  followSmoothly,
  frameDancers,
  insertFrames,
  removeFrames,
  frameShot,
  recomposeShot,
  importKeys,
  insertKeys,
  addLayer,
  addCorrections,
  changeLayer,
  removeLayer,
  moveLayer,
  addClips,
  renameClip,
  removeClip,
  lookAtCamera,
  addMarker,
  renameMarker,
  moveMarker,
  removeMarker,
  mirrorKeys,
  pinMotion,
  fitToModel,
  changeLegs,
  shiftKeys,
  duplicateKeys,
  stretchKeys,
  moveSong,
  removeSong,
  changeBeats,
  removeBeats,
  moveReference,
  removeReference,
  relinkMedia,
  pasteCurves,
  pasteKeys,
  changePhysics,
  switchPhysics,
  setPose,
  resetPose,
  mirrorPose,
  pastePose,
  keyIk,
  keyVisibility,
  reduceKeys,
  smoothKeys,
  renameTrack,
  reverseKeys,
  scaleValues,
  setAngle,
  setCurves,
  setKey,
  cutShot,
  joinShots,
  slideCut,
  trimShot,
  reorderShot,
  duplicateShot,
  removeShot,
  mirrorShot,
  nameShot,
  lockShot,
  snapCuts,
  smoothCamera,
  addStrip,
  changeStrip,
  trimStrip,
  duplicateStrip,
  removeStrip,
  openStrip,
  splitStrip,
  walkStrip,
  switchIkOff,
] as const;

/** Every edit, by its id. The window, the command line and the job runner all take them from here. */
export const EDITS = Object.fromEntries(ALL.map((edit) => [edit.id, edit])) as {
  readonly [Each in (typeof ALL)[number] as Each['id']]: Each;
};

export type EditId = keyof typeof EDITS;
export type EditParams<Id extends EditId> = z.input<(typeof EDITS)[Id]['params']>;

export function editOf(id: EditId): Edit {
  return EDITS[id] as Edit;
}

const sayLabel = defineMessages(Object.fromEntries(ALL.map(({ id, label }) => [`edit.${id}`, label])));

export function labelOf(id: EditId): Message {
  return sayLabel(`edit.${id}`);
}

export function runEdit<Id extends EditId>(
  id: Id,
  params: EditParams<Id>,
  state: EditState,
  models: Models,
  options?: EditOptions,
): EditResult {
  return applyEdit(editOf(id), params, state, models, options);
}
