import type { Place, ShotAngles, SubjectPart } from '../../../engine/document/shot-facts.ts';
import type { Subject } from '../../../engine/tools/camera/framing/subject.ts';
import { changeSettings, useSettings } from '../../base/state/settings.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { clock } from '../../editor/state/clock.ts';
import { keyAtOnce } from '../../editor/state/keying.ts';
import { asking, hasDancer, isFilmed, onShot, trying } from './on-shot.tsx';
import { runCameraJob, shotHere, showCamera } from './shot-state.ts';
import { anglesOf, currentSubject, framingOf } from './shot-subject.ts';
import { BonePanel, SubjectDialog } from './subject-dialogs.tsx';

/** Frames the shot at the playhead again, with only these things changed. */
export async function reframe(subject: Partial<Subject>, angles: Partial<ShotAngles> = {}): Promise<void> {
  const isWhole = useSettings.getState().frameWholeShot;
  const frame = isWhole ? Math.floor(clock.frame) : clock.pause();
  const shot = shotHere();
  const params = framingOf({ ...currentSubject(shot), ...subject }, { ...anglesOf(shot), ...angles }, frame);
  if (isWhole) return runCameraJob('shots.frame', params);
  keyAtOnce('camera.frame', frame, params);
  showCamera();
}

function framing(title: string, part: SubjectPart, key?: string): Command {
  return onShot(title, () => reframe({ part }), hasDancer, key);
}

function placing(title: string, place: Place): Command {
  return {
    ...onShot(title, () => reframe({}, { place }), hasDancer),
    checked: () => shotHere().angles?.place === place,
  };
}

export const frameCommands = defineCommands({
  'frame.eyes': framing('Frame the eyes', 'eyes'),
  'frame.face': framing('Frame the face', 'face', 'Alt+1'),
  'frame.bust': framing('Frame the bust', 'bust', 'Alt+2'),
  'frame.waist': framing('Frame to the waist', 'waist', 'Alt+3'),
  'frame.knee': framing('Frame to the knees', 'knee'),
  'frame.full': framing('Frame the full figure', 'full', 'Alt+4'),
  'frame.wide': framing('Frame wide', 'wide', 'Alt+5'),
  'frame.feet': framing('Frame the feet', 'feet'),
  'frame.leftHand': framing('Frame the left hand', 'leftHand'),
  'frame.rightHand': framing('Frame the right hand', 'rightHand'),
  'frame.hands': framing('Frame both hands', 'hands'),
  'frame.bone': onShot('Frame a bone…', trying(BonePanel), hasDancer),
  'frame.left': placing('Place the subject on the left', 'left'),
  'frame.centre': placing('Place the subject in the centre', 'centre'),
  'frame.right': placing('Place the subject on the right', 'right'),
  'frame.wholeShot': {
    title: 'Framing and drags change the whole shot',
    ...settingSwitch(useSettings, changeSettings, 'frameWholeShot'),
  },
  'shot.subject': onShot('Say what the shot shows…', asking(SubjectDialog), () => isFilmed() && hasDancer()),
});
