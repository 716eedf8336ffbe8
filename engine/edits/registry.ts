import type * as z from 'zod/mini';
import type { Message } from '../../formats/message.ts';
import type { Models } from '../animation/models.ts';
import { changeActor, createActor, duplicateActor, removeActor, reorderActor, swapMotions } from './actor-edits.ts';
import { addBlinks } from './add-blinks.ts';
import { addMove, shakeShot } from './add-move.ts';
import type { EditOptions } from './apply-edit.ts';
import { applyEdit } from './apply-edit.ts';
import { directCamera, fitCameraToModel, takeAgain } from './camera-edits.ts';
import { changeStage } from './change-stage.ts';
import { changeValues } from './change-values.ts';
import { cleanKeys } from './clean-keys.ts';
import { correctCamera, correctPose } from './correct-span.ts';
import { cutShot, joinShots, slideCut, snapCuts, trimShot } from './cut-edits.ts';
import { deleteKeys } from './delete-keys.ts';
import { deleteTracks } from './delete-tracks.ts';
import { dismissNotice } from './dismiss-notice.ts';
import type { Edit, EditResult, EditState } from './edit.ts';
import { applyExpression, clearFace, keyFace, keyVowel, removeExpression, saveExpression } from './face-edits.ts';
import { flattenLayers } from './flatten-layers.ts';
import { followBone } from './follow-bone.ts';
import { followSmoothly } from './follow-smoothly.ts';
import { frameDancers } from './frame-dancers.ts';
import { insertFrames, removeFrames } from './frame-edits.ts';
import { frameShot, recomposeShot } from './frame-shot.ts';
import { importKeys } from './import-keys.ts';
import { insertKeys } from './insert-keys.ts';
import { addCorrections, addLayer, changeLayer, moveLayer, removeLayer } from './layer-edits.ts';
import { addClips, removeClip, renameClip } from './library-edits.ts';
import { lookAtCamera } from './look-at-camera.ts';
import { addMarker, moveMarker, removeMarker, renameMarker } from './marker-edits.ts';
import { mirrorKeys } from './mirror-keys.ts';
import { changeLegs, fitToModel, pinMotion } from './motion-edits.ts';
import { duplicateKeys, shiftKeys, stretchKeys } from './move-keys.ts';
import {
  changeBeats,
  moveReference,
  moveSong,
  relinkMedia,
  removeBeats,
  removeReference,
  removeSong,
} from './music-edits.ts';
import { pasteCurves } from './paste-curves.ts';
import { pasteKeys } from './paste-keys.ts';
import { changePhysics, switchPhysics } from './physics-edits.ts';
import { keyIk, keyVisibility, mirrorPose, pastePose, resetPose, setPose } from './pose-edits.ts';
import { reduceKeys, smoothKeys } from './reduce-keys.ts';
import { renameTrack } from './rename-track.ts';
import { reverseKeys } from './reverse-keys.ts';
import { scaleValues } from './scale-values.ts';
import { setAngle } from './set-angle.ts';
import { setCurves } from './set-curves.ts';
import { setKey } from './set-key.ts';
import { duplicateShot, lockShot, mirrorShot, nameShot, removeShot, reorderShot } from './shot-edits.ts';
import { smoothCamera } from './smooth-camera.ts';
import { addStrip, changeStrip, duplicateStrip, openStrip, removeStrip, trimStrip } from './strip-edits.ts';
import { splitStrip, walkStrip } from './strip-root-edits.ts';
import { switchIkOff } from './switch-ik-off.ts';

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

export function labelOf(id: EditId): Message {
  return { id: `edit.${id}`, values: {}, text: EDITS[id].label };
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
