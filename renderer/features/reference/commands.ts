import { assetKey, type Reference } from '../../../engine/document/project.ts';
import { labelOf } from '../../../engine/tools/registry.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { checkVideo } from '../../editor/files/check-video.ts';
import { pickMedia } from '../../editor/files/load.tsx';
import { songOf } from '../../editor/sound/song.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, editing, history, useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';
import { changeReferenceSettings, type Place, useReferenceSettings } from './settings.ts';

commandsRead(useReferenceSettings);

const reference = (): Reference | undefined => useEditor.getState().project.reference;
const enabled = (): boolean => reference() !== undefined;

function placing(title: string, referencePlace: Place): Command {
  const checked = (): boolean => useReferenceSettings.getState().referencePlace === referencePlace;
  return { title, enabled, checked, run: () => changeReferenceSettings({ referencePlace }) };
}

async function takeSound(): Promise<void> {
  const video = reference();
  const file = video && useAssets.getState().media.get(assetKey(video.file));
  if (!file) return;
  const { found, sections } = (await songOf(file)).analysis;
  const steps = [
    editing('media.relink', { use: 'sound', file: video.file }),
    editing('song.move', { offset: video.offset }),
    found ? editing('beats.replace', found.grid) : editing('beats.remove', {}),
    editing('sections.replace', { sections }),
  ];
  history.apply(labelOf('media.relink'), (state) => steps.reduce((next, step) => step(next), state));
}

async function open(): Promise<void> {
  const ref = (await pickMedia(t('reference.openTitle'), 'video'))?.found;
  const file = ref && useAssets.getState().media.get(assetKey(ref));
  if (!file) return;
  await checkVideo(file);
  edit('media.relink', { use: 'video', file: file.ref });
}

export const referenceCommands = defineCommands({
  'reference.open': { title: 'Open a reference video…', run: open },
  'reference.behind': placing('Reference video behind the picture', 'behind'),
  'reference.beside': placing('Reference video beside the picture', 'beside'),
  'reference.hidden': placing('Hide the reference video', 'hidden'),
  'reference.startHere': {
    title: 'Start the video at the playhead',
    enabled,
    run: () => edit('reference.move', { offset: Math.floor(clock.frame) }),
  },
  'reference.useSound': { title: 'Use the video’s sound as the song', enabled, run: takeSound },
  'reference.remove': { title: 'Remove the reference video', enabled, run: () => edit('reference.remove', {}) },
});

/** A group of the Music menu. */
export const REFERENCE_MENU = [
  'reference.open',
  'reference.behind',
  'reference.beside',
  'reference.hidden',
  'reference.startHere',
  'reference.useSound',
  'reference.remove',
] as const;

// Unhide the reference video when a new one is opened.
useEditor.subscribe(({ project }, before) => {
  const isNew = project.reference && project.reference.file.hash !== before.project.reference?.file.hash;
  if (isNew && useReferenceSettings.getState().referencePlace === 'hidden')
    changeReferenceSettings({ referencePlace: 'beside' });
});
