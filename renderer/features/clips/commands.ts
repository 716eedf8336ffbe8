import type { ClipId } from '../../../engine/document/clip.ts';
import { clipFrameAt, plainClipOf, timeOf } from '../../../engine/document/layers.ts';
import { libraryOf } from '../../../engine/document/library.ts';
import { type Actor, clipOf } from '../../../engine/document/project.ts';
import { offsetOfClip } from '../../../engine/playback/mixing/clip-time.ts';
import { sceneFrameOfStrip, standingAsInScene } from '../../../engine/playback/scene/stand-in.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { currentModel, switchSubject } from '../../editor/state/focus.ts';
import { actorShownAlone, showAlone } from '../../editor/state/shown-alone.ts';
import {
  type ChosenStrip,
  changeStrip,
  chosenLayer,
  chosenStrip,
  showClips,
  showsClips,
  useChosen,
} from '../../editor/state/strips.ts';
import { showFrames } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { t } from './messages.ts';
import { previewClip, previewModel, stopPreview, usePreviewed } from './preview.ts';
import { chooseArrived, modelsInLanes } from './shown-dancers.ts';

commandsRead(useChosen);
commandsRead(usePreviewed);

export function chosenClip(): ClipId | undefined {
  const { clip } = useChosen.getState().chosen;
  return showsClips() ? libraryOf(useEditor.getState().project).find((id) => id === clip) : undefined;
}

const [onDancer, onLayer, onClip] = [commandsFor(currentModel), commandsFor(chosenLayer), commandsFor(chosenClip)];

function onStrip(title: string, run: (strip: ChosenStrip) => unknown, keys?: string[]): Command {
  return { ...commandsFor(chosenStrip)(title, run), keys };
}

/** Shows a strip's keys in scene time, or in clip time if `alone` is set or they do not map to scene frames. */
function openStrip({ actor, address, strip }: ChosenStrip, alone = false): void {
  const { project } = useEditor.getState();
  const time = timeOf(strip, clipOf(project, strip.clip));
  const [frame, sceneFrame] = [
    Math.floor(clipFrameAt(strip, time, clock.pause())),
    sceneFrameOfStrip(strip, time, clock.frame),
  ];
  edit('strips.open', address);
  useWorkspace.setState({ timeView: 'keys' });
  if (!alone && offsetOfClip(project, actor, strip.clip) !== undefined) return;
  const model = modelOf(useAssets.getState().models, actor);
  const stands =
    model && standingAsInScene({ project, actor, model }, clipOf(project, strip.clip), [frame, sceneFrame(frame)]);
  showAlone(actor.id, { stands, sceneFrame });
  // The playhead stays on the pose that it showed.
  showFrames([time.from, time.to]);
  clock.seek(frame);
}

function backToClips(): void {
  const wasAlone = actorShownAlone();
  showClips();
  if (wasAlone) showFrames();
}

function placeClip(clip: ClipId): void {
  const [actor, before] = [currentModel(), useEditor.getState().lastFrame];
  if (!actor) return;
  edit('strips.add', { actor: actor.id, layer: useChosen.getState().chosen.layer ?? 0, clip, at: clock.pause() });
  if (useEditor.getState().lastFrame > before) showFrames();
}

function nudge(title: string, key: string, by: number): Command {
  const run = ({ address, strip }: ChosenStrip): void =>
    changeStrip(address, { at: Math.max(0, (strip.at ?? 0) + by) });
  return { ...onStrip(title, run, [key]), repeats: true };
}

function toLayer(title: string, key: string, by: number): Command {
  const run = ({ address }: ChosenStrip): void =>
    edit('strips.change', { ...address, change: {}, toLayer: Math.max(0, address.layer + by) });
  return onStrip(title, run, [key]);
}

/** Sends the strip to the same layer and frame of the next dancer. After the last dancer comes the first. */
function toNextDancer(title: string, id: 'strips.give' | 'strips.copy'): Command {
  const run = ({ actor, address, strip }: ChosenStrip): void => {
    const [{ project }, all] = [useEditor.getState(), modelsInLanes()];
    const next = all[(all.indexOf(actor) + 1) % all.length];
    edit(id, { ...address, to: { actor: next.id, layer: address.layer }, at: strip.at ?? 0 });
    chooseArrived(next.id, project);
  };
  return commandsFor(chosenStrip)(title, run, () => modelsInLanes().length > 1);
}

function moveLayer(title: string, by: number): Command {
  const enabled = (): boolean => chosenLayer()?.actor.layers[(chosenLayer()?.address.layer ?? 0) + by] !== undefined;
  return { ...onLayer(title, ({ address }) => edit('layers.move', { ...address, to: address.layer + by })), enabled };
}

function addCorrections({ id }: Actor): void {
  switchSubject({ subject: 'actor', actor: id });
  edit('layers.addCorrections', { actor: id, name: t('clips.corrections') });
}

export const clipCommands = defineCommands({
  'time.clips': { title: 'Clips and layers', keys: ['6'], checked: showsClips, run: backToClips },
  'clips.preview': {
    ...onClip('Preview the clip', (clip) => (usePreviewed.getState().clip ? stopPreview() : previewClip(clip))),
    enabled: () => chosenClip() !== undefined && previewModel() !== undefined,
    checked: () => usePreviewed.getState().clip !== undefined,
  },
  'clips.place': {
    ...onClip('Put the clip at the playhead', placeClip),
    enabled: () => Boolean(chosenClip() && currentModel()),
  },
  'clips.remove': onClip('Remove the clip and its strips', (clip) => edit('clips.remove', { clip })),
  'strips.open': onStrip("Edit the strip's keys", openStrip),
  'strips.alone': onStrip("Edit the strip's clip alone", (chosen) => openStrip(chosen, true)),
  'strips.split': onStrip(
    'Split the strip at the playhead',
    ({ address }) => edit('strips.split', { ...address, frame: clock.pause() }),
    ['Mod+B'],
  ),
  'strips.duplicate': onStrip('Duplicate the strip', ({ address }) => edit('strips.duplicate', address), ['Mod+D']),
  'strips.remove': onStrip('Remove the strip', ({ address }) => edit('strips.remove', address), [
    'Delete',
    'Backspace',
  ]),
  'strips.earlier': nudge('Move the strip a frame earlier', 'Alt+ArrowLeft', -1),
  'strips.later': nudge('Move the strip a frame later', 'Alt+ArrowRight', 1),
  'strips.up': toLayer('Move the strip a layer up', 'Alt+ArrowUp', 1),
  'strips.down': toLayer('Move the strip a layer down', 'Alt+ArrowDown', -1),
  'strips.give': toNextDancer('Move the strip to the next dancer', 'strips.give'),
  'strips.copy': toNextDancer('Copy the strip to the next dancer', 'strips.copy'),
  'layers.add': onDancer('Add a layer', ({ id }) => {
    showClips();
    edit('layers.add', { actor: id });
  }),
  'layers.addCorrections': onDancer('Add a layer of corrections', addCorrections),
  'layers.up': moveLayer('Move the layer up', 1),
  'layers.down': moveLayer('Move the layer down', -1),
  'layers.remove': onLayer('Remove the layer', ({ address }) => edit('layers.remove', address)),
  'layers.flatten': {
    ...onDancer('Flatten the layers into one clip', ({ id }) => runJob('layers.flatten', { actor: id })),
    enabled: () => canFlatten(currentModel()),
  },
});

function canFlatten(actor: Actor | undefined): boolean {
  return actor !== undefined && (actor.layers.length > 1 || plainClipOf(actor.layers) === undefined);
}

export const CLIP_COMMANDS = ['clips.preview', 'clips.place', 'clips.remove'] as const;
export const STRIP_COMMANDS = [
  'strips.open',
  'strips.alone',
  'strips.split',
  'strips.duplicate',
  'strips.copy',
  'strips.remove',
] as const;
export const STRIP_MOVES = ['strips.earlier', 'strips.later', 'strips.up', 'strips.down', 'strips.give'] as const;
export const LAYER_COMMANDS = [
  'layers.add',
  'layers.addCorrections',
  'layers.up',
  'layers.down',
  'layers.remove',
  'layers.flatten',
] as const;
