import { HEIGHTS, SIDES } from '../../engine/document/shot-facts.ts';
import { RENDER_FORMATS, VIDEO_RATES } from '../../engine/files/export/render-job.ts';
import { PACES, STYLES } from '../../engine/tools/camera/storyboard/styles.ts';
import { say } from '../../engine/tools/edit/param-messages.ts';
import { showMessage } from '../base/translation/translate.ts';
import { choicesIn, type SettingChoices } from '../commands/setting-choices.ts';
import { changeSoundSettings, useSoundSettings } from '../editor/sound/speaker.ts';
import { t as videoText } from '../features/export/video-messages.ts';
import { changeVideoSettings, useVideoSettings } from '../features/export/video-settings.ts';
import { changeFaceSettings, useFaceSettings } from '../features/faces/face-state.ts';
import { changeTapSettings, useTapSettings } from '../features/lips/tapping.ts';
import { changePilotSettings, usePilotSettings } from '../features/pilot/pilot-state.ts';
import { changeReferenceSettings, useReferenceSettings } from '../features/reference/settings.ts';
import { t as shotText } from '../features/shots/messages.ts';
import { changeShotSettings, useShotSettings } from '../features/shots/shot-state.ts';
import { changeAppearance, SCALES, useAppearance } from '../ui/appearance.ts';
import { t, titled } from './messages.ts';

const look = choicesIn(useAppearance, changeAppearance);
const sound = choicesIn(useSoundSettings, changeSoundSettings);
const shot = choicesIn(useShotSettings, changeShotSettings);
const pilot = choicesIn(usePilotSettings, changePilotSettings);
const face = choicesIn(useFaceSettings, changeFaceSettings);
const tap = choicesIn(useTapSettings, changeTapSettings);
const reference = choicesIn(useReferenceSettings, changeReferenceSettings);
const video = choicesIn(useVideoSettings, changeVideoSettings);

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const onOrOff = (isOn: boolean): string => t(isOn ? 'setting.on' : 'setting.off');

/** The remembered settings that no command switches. With the commands, they are all that the palette searches. */
export const SETTINGS: readonly SettingChoices[] = [
  look('interfaceScale', titled('setting.interfaceScale'), SCALES, (scale) => percent(scale / 100)),
  sound('volume', titled('setting.volume'), [0.2, 0.4, 0.6, 0.8, 1], percent),
  shot('frameSide', titled('setting.frameSide'), SIDES, (side) => shotText(`shots.side.${side}`)),
  shot('frameHeight', titled('setting.frameHeight'), HEIGHTS, (height) => shotText(`shots.height.${height}`)),
  shot('directStyle', titled('setting.directStyle'), STYLES, (style) => showMessage(say(`param.style.${style}`))),
  shot('directPace', titled('setting.directPace'), PACES, (pace) => showMessage(say(`param.pace.${pace}`))),
  pilot('pilotSpeed', titled('setting.pilotSpeed'), [5, 15, 40], String),
  pilot('pilotSmoothing', titled('setting.pilotSmoothing'), [0, 0.15, 0.5, 1], String),
  face('faceLeadIn', titled('setting.faceLeadIn'), [0, 3, 6, 10], String),
  tap('tapDelay', titled('setting.tapDelay'), [0, 100, 200, 300], (delay) => `${delay} ms`),
  reference('referenceOpacity', titled('setting.referenceOpacity'), [0.25, 0.5, 0.75, 1], percent),
  reference('referenceMirrored', titled('setting.referenceMirrored'), [true, false], onOrOff),
  video('videoFormat', titled('setting.videoFormat'), RENDER_FORMATS, (format) => videoText(`video.${format}`)),
  video('videoRate', titled('setting.videoRate'), VIDEO_RATES, (fps) => videoText('video.fps', { fps })),
  video('videoSupersample', titled('setting.videoSupersample'), [true, false], onOrOff),
];
