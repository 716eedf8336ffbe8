import { actorName, plainName } from '../../../engine/document/actor-names.ts';
import { inDrawOrder } from '../../../engine/document/actors.ts';
import { type Actor, assetKey } from '../../../engine/document/project.ts';
import { hasKeys } from '../../../engine/files/open/default-model.ts';
import { labelOf } from '../../../engine/tools/registry.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { commandsFor, defineCommands } from '../../commands/command.ts';
import { replaceModel } from '../../editor/files/replace-model.ts';
import { type DecodedModel, useAssets } from '../../editor/state/assets.ts';
import { edit, editing, history, useEditor } from '../../editor/state/editor.ts';
import { focusedActor, switchSubject } from '../../editor/state/focus.ts';
import { RenameDialog } from '../../ui/rename-dialog.tsx';
import { AboutDialog } from './about-dialog.tsx';
import { GiveMotionDialog } from './give-motion-dialog.tsx';
import { t } from './messages.ts';

const actors = (): readonly Actor[] => useEditor.getState().project.actors;
const loadedModel = ({ asset }: Actor): DecodedModel | undefined =>
  asset && useAssets.getState().models.get(assetKey(asset));

const nameOf = (actor: Actor): string => actorName(useEditor.getState().project, actor);

const onActor = commandsFor(focusedActor);

function showAbout(actor: Actor): unknown {
  const loaded = loadedModel(actor);
  return loaded && showDialog((close) => <AboutDialog name={nameOf(actor)} loaded={loaded} close={close} />);
}

/** Cycles the subject through the models, then back to the camera. */
function focusNext(): void {
  const models = actors().filter(({ kind }) => kind === 'model');
  const next = models[models.findIndex(({ id }) => id === focusedActor()?.id) + 1];
  switchSubject(next ? { subject: 'actor', actor: next.id } : { subject: 'camera' });
}

function rename(actor: Actor): unknown {
  const texts = { title: t('scene.renameTitle', { name: nameOf(actor) }), label: t('scene.actorName') };
  const run = (name: string): void => edit('actor.rename', { actor: actor.id, name });
  return showDialog((close) => (
    <RenameDialog mayBeEmpty {...texts} name={plainName(actor)} placeholder={actor.name} rename={run} close={close} />
  ));
}

/** The copy is numbered, so that the two can be told apart. */
function duplicate(original: Actor): void {
  const [id, field] = [original.id, original.label ? 'label' : 'name'];
  const stem = plainName(original).replace(/ \(\d+\)$/, '');
  let number = 2;
  while (actors().some((actor) => nameOf(actor) === `${stem} (${number})`)) number++;
  history.apply(labelOf('actor.duplicate'), (state) => {
    const copied = editing('actor.duplicate', { actor: id })(state);
    const copy = copied.project.actors[copied.project.actors.length - 1];
    return editing('actor.change', { actor: copy.id, change: { [field]: `${stem} (${number})` } })(copied);
  });
  switchSubject({ subject: 'actor', actor: actors()[actors().length - 1].id });
}

export const sceneCommands = defineCommands({
  'actor.next': { title: 'Next model or the camera', keys: ['N'], run: focusNext },
  'actor.rename': { ...onActor('Rename…', rename), keys: ['F2'] },
  'actor.about': onActor('Comment and terms of use…', showAbout, (actor) => loadedModel(actor) !== undefined),
  'actor.replace': onActor('Replace the model…', (actor) =>
    replaceModel(actor, t('scene.replaceTitle', { name: nameOf(actor) })),
  ),
  'actor.giveMotion': onActor(
    'Give the motion to another model…',
    (actor) => showDialog((close) => <GiveMotionDialog actor={actor} close={close} />),
    (actor) =>
      actor.kind === 'model' &&
      hasKeys(useEditor.getState().project, actor) &&
      actors().filter(({ kind }) => kind === 'model').length > 1,
  ),
  'actor.duplicate': onActor('Duplicate', duplicate),
  'actor.remove': onActor('Remove from the scene', ({ id }) => edit('actor.remove', { actor: id })),
  'actor.earlier': onActor(
    'Draw earlier',
    ({ id }) => edit('actor.reorder', { actor: id, by: -1 }),
    (actor) => inDrawOrder(actors())[0] !== actor,
  ),
  'actor.later': onActor(
    'Draw later',
    ({ id }) => edit('actor.reorder', { actor: id, by: 1 }),
    (actor) => inDrawOrder(actors()).at(-1) !== actor,
  ),
});
