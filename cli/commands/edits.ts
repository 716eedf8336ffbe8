import { Command } from 'commander';
import { lastFrameOfClip, onlyKinds, TRACK_GROUPS, type TrackGroup } from '../../engine/document/clip.ts';
import { hasBlocks } from '../../engine/document/face.ts';
import { actorsMixing } from '../../engine/document/library.ts';
import {
  type Actor,
  clipIdOf,
  clipOf,
  lastFrameOfProject,
  type Project,
  SCENE_CLIP,
} from '../../engine/document/project.ts';
import { ALL_FRAMES } from '../../engine/document/ranges.ts';
import { rowsOf } from '../../engine/document/select-keys.ts';
import { selectionOf } from '../../engine/document/selection.ts';
import { endOfScene } from '../../engine/document/stray-keys.ts';
import { ALL_KINDS, type TrackKind } from '../../engine/document/track-kinds.ts';
import { defaultTracks } from '../../engine/files/export/export-vmd.ts';
import { numberOfModel } from '../../engine/files/open/default-model.ts';
import { offsetOfClip } from '../../engine/playback/mixing/clip-time.ts';
import { applyEdit, prepareEdit } from '../../engine/tools/apply-edit.ts';
import { withFlatActor } from '../../engine/tools/clips/flatten.ts';
import type { CommandScope, Edit, EditCommand, EditResult } from '../../engine/tools/edit/define-edit.ts';
import { timelineView } from '../../engine/tools/edit/timeline-view.ts';
import { EDITS, type EditId, editOf } from '../../engine/tools/registry.ts';
import { entryOption, modelOption, parseRange } from '../base/arguments.ts';
import { addEditFlags, paramsFromFlags, printNotes } from '../base/edit-flags.ts';
import { checkDefaultDancer } from '../base/edited-dancer.ts';
import { about } from '../base/open-files.ts';
import { warn, withProgress } from '../base/print.ts';
import type { OutputScene } from '../base/write-output.ts';
import {
  checkOutput,
  extensionOf,
  type OutputOptions,
  openForOutput,
  outputExporter,
  outputModel,
  outputOption,
  replacedPart,
  tracksOption,
  writeOutput,
} from '../base/write-output.ts';

type EditWithCommand = EditCommand<unknown>;

interface EditCommandOptions extends OutputOptions {
  readonly tracks?: TrackGroup;
}

/** A command edits what it will write: all of a project, or one part of the keys for any other file. */
function scopeOf(
  scene: OutputScene,
  definition: EditWithCommand,
  options: EditCommandOptions,
): CommandScope & Pick<EditCommandOptions, 'tracks'> {
  const [{ project }, actor] = [scene, outputModel(scene, options)];
  const whole = extensionOf(options) === '.butai' && !options.tracks && options.model === undefined;
  const tracks =
    options.tracks ??
    (definition.part === 'model' || definition.part === 'group'
      ? 'all'
      : definition.part === 'camera'
        ? 'camera'
        : (replacedPart(scene) ?? defaultTracks(project, actor)));
  const part = tracks === 'camera' ? [SCENE_CLIP] : actor ? [clipIdOf(actor)] : [];
  const clips = whole ? [SCENE_CLIP, ...project.actors.map(clipIdOf)] : part;
  const ofPart: TrackKind[] = tracks === 'morphs' ? ['morph'] : [...TRACK_GROUPS[tracks], 'parent'];
  const kinds = whole ? [...new Set([...ofPart, ...ALL_KINDS])] : ofPart;
  const lastKey = clips.reduce((last, id) => Math.max(last, lastFrameOfClip(onlyKinds(clipOf(project, id), kinds))), 0);
  const frames = options.range ?? [0, Math.min(endOfScene(project), definition.part === 'model' ? Infinity : lastKey)];
  // Past the scene's end there is nothing to edit, and a key at the range's end would lengthen the motion.
  const end = Math.max(lastKey, lastFrameOfProject(project));
  const range = options.range && frames[0] <= end ? ([frames[0], Math.min(frames[1], end)] as const) : undefined;
  return { actor: actor?.id ?? '', clips, kinds, tracks, range, frames, whole: whole && !options.range };
}

/** For any file but a project, the model that is edited is flattened. A project keeps its layers. */
function editedProject(scene: OutputScene, definition: EditWithCommand, options: EditCommandOptions): Project {
  const { project, models } = scene;
  if (extensionOf(options) === '.butai' || definition.part === 'group') return project;
  const editsCamera = options.tracks ? options.tracks === 'camera' : definition.part === 'camera';
  const actor = editsCamera ? undefined : outputModel(scene, options);
  const travels = extensionOf(options) === '.vmd';
  return actor
    ? withProgress('Flattening', (progress) => withFlatActor(project, models, actor, { travels, progress }))[0]
    : project;
}

/** An empty scope, for building a command's flags before any file is open. */
const NO_SCOPE: CommandScope = { actor: '', clips: [], kinds: [], whole: false, frames: [0, 0] };

/** Runs the edit on the keys in scope. A mix's open clip is counted in scene frames where possible. */
function runEditCommand(
  command: Command,
  edit: Edit,
  definition: EditWithCommand,
  scene: OutputScene,
  options: EditCommandOptions,
): EditResult & Pick<EditCommandOptions, 'tracks'> {
  const { project, models } = scene;
  // A mix's open clip is edited in its own time if no frames are given, or if it does not map to scene frames.
  const namesFrames = options.range !== undefined || definition.withoutRange;
  const isAlone = (actor: Actor): boolean =>
    definition.part === undefined && (!namesFrames || offsetOfClip(project, actor, clipIdOf(actor)) === undefined);
  const alone = project.actors.filter(isAlone).map(({ id }) => id);
  const view = timelineView(project, alone);
  const scope = scopeOf({ ...scene, project: view }, definition, options);
  const params = paramsFromFlags(command, edit, definition.params?.(scope));
  const rows = rowsOf(view, scope.clips).filter(({ clip, id }) =>
    scope.kinds.some((kind) => kind === clipOf(view, clip).tracks.get(id)?.kind),
  );
  const selection = selectionOf(rows.map((row) => ({ ...row, ranges: [options.range ?? ALL_FRAMES[0]] })));
  const state = { project, selection };
  if (definition.part === undefined && prepareEdit(edit, params, state, alone).inTimeline) {
    for (const { name } of actorsMixing(project, scope.clips)) warn(`${name} has layers: only its open clip is edited`);
    const singers = project.actors.filter((actor) => hasBlocks(actor.face) && scope.clips.includes(clipIdOf(actor)));
    for (const { name } of scope.kinds.includes('morph') && !definition.movesBlocks?.(scope) ? singers : [])
      warn(`${name} has syllables or expression blocks, which stay as they are`);
  }
  const result = withProgress(definition.name, (progress) =>
    applyEdit(edit, params, state, models, { alone, progress }),
  );
  return { ...result, tracks: scope.tracks };
}

function commandOf(edit: Edit, definition: EditWithCommand): Command {
  const command: Command = new Command(definition.name)
    .description(definition.help)
    .argument('<files...>')
    .addOption(outputOption());
  addEditFlags(command, edit, definition.params?.(NO_SCOPE));
  if (!definition.withoutRange)
    command.option('--range <a-b>', 'edit only these frames; the whole result is written', parseRange);
  command.addOption(tracksOption()).addOption(modelOption()).addOption(entryOption());

  return command.action(async (paths: string[], options: EditCommandOptions) => {
    checkOutput(command, options);
    if (definition.part === 'model' && options.tracks === 'camera')
      command.error(`error: ${definition.name} does not key the camera`);
    const scene = await openForOutput(paths, options);
    if (definition.part === 'model') about(paths, () => checkDefaultDancer(scene, options));
    const project = about(paths, () => editedProject(scene, definition, options));
    const result = about(paths, () => runEditCommand(command, edit, definition, { ...scene, project }, options));
    const { output } = options;
    // An edit that takes every key away must not change which model is written.
    const actor = outputModel(scene, options);
    const model =
      options.model ??
      (actor && outputExporter(options)?.subject !== 'scene' ? numberOfModel(project, actor) : undefined);
    await writeOutput(
      paths,
      { ...scene, project: result.project },
      { output, model, tracks: result.tracks },
      definition.part !== undefined,
    );
    printNotes(result);
    if (result.project === project) warn(`${output}: no key was changed`);
  });
}

/** One command for each edit that declares one, or only the command with this name. */
export function editCommands(name?: string): Command[] {
  const edits = Object.keys(EDITS).map((id) => editOf(id as EditId));
  const commands = edits.flatMap((edit) =>
    edit.command && (name ?? edit.command.name) === edit.command.name ? commandOf(edit, edit.command) : [],
  );
  return commands.sort((a, b) => a.name().localeCompare(b.name(), 'en'));
}
