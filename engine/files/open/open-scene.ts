import { InputError, type Message } from '../../../formats/base/message.ts';
import { plainName } from '../../document/actor-names.ts';
import { isMixed } from '../../document/library.ts';
import type { Actor, ActorId } from '../../document/project.ts';
import { assetKey, clipIdOf, clipOf, EMPTY_PROJECT, findActor, type Project } from '../../document/project.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { type Added, addOpened } from './add-opened.ts';
import type { CaptureOptions } from './convert-captures.ts';
import { numberOfModel } from './default-model.ts';
import type { InputFile } from './input-file.ts';
import { loadFiles, type OpenOptions } from './load-files.ts';
import type { LoadedModel, Media } from './load-model.ts';
import { say } from './messages.ts';
import { areRivals } from './motion-role.ts';
import {
  imagesIn,
  isVocal,
  mediaIn,
  modelsIn,
  type Opened,
  type OpenedMotion,
  type OpenedScene,
  type OpenedVocal,
} from './opened.ts';

/** A project with the files that it names, by `assetKey`. */
export interface Scene {
  readonly project: Project;
  readonly models: ReadonlyMap<string, LoadedModel>;
  readonly images: ReadonlyMap<string, Media>;
  /** Songs and reference videos. */
  readonly media: ReadonlyMap<string, Media>;
  /** The project or MMD project among the files, as it was read. */
  readonly source?: OpenedScene;
  /** The motion and pose files, each with the actors that got its keys. */
  readonly motions: ReadonlyMap<OpenedMotion, readonly ActorId[]>;
  /** Messages about which model each motion went to, where the files left that ambiguous. */
  readonly choices: readonly Message[];
  /** Singing scores and lyrics. */
  readonly vocals: readonly OpenedVocal[];
}

/** Whether the motion merges into the project's keys for the same tracks and time. A mix gets a new layer instead. */
function meetsRival({ project }: OpenedScene, id: ActorId, motion: OpenedMotion): boolean {
  const actor = findActor(project, id);
  if (!actor || isMixed(actor) || motion.kind === 'pose') return false;
  return areRivals(clipOf(project, clipIdOf(actor)), motion.model);
}

function choicesOf({ project, plan, targets }: Added, source: OpenedScene | undefined): Message[] {
  return [...plan].flatMap(([motion, { isGuess, rival }]) => {
    const actor = findActor(project, targets.get(motion)?.[0]) as Actor;
    const values = { file: motion.name, number: numberOfModel(project, actor), name: plainName(actor) };
    const met = rival ?? (source && meetsRival(source, actor.id, motion) ? source : undefined);
    if (met) return say('open.merged', { ...values, rival: met.name });
    return isGuess ? say('open.wentTo', values) : [];
  });
}

/** Adds files, in the order listed, to an empty project without asking the user. */
export async function putTogether(
  opened: readonly Opened[],
  models: Models,
  options: CaptureOptions,
): Promise<Pick<Scene, 'project' | 'motions' | 'choices'>> {
  const ready = opened.some(({ kind }) => kind === 'capture')
    ? (await import('./convert-captures.ts')).convertCaptures(opened, models, options)
    : opened;
  const added = addOpened(EMPTY_PROJECT, ready, models, { inOrder: true });
  const files = ready.flatMap((item) => (item.kind === 'motion' || item.kind === 'pose' ? item : []));
  const motions = new Map(files.map((motion) => [motion, added.targets.get(motion) ?? []]));
  const source = opened.findLast((item) => item.kind === 'scene');
  return { project: added.project, motions, choices: choicesOf(added, source) };
}

/** Files that are only offered as substitutes are left out, since there is no user to accept them. */
function byKey<Loaded extends Media>(files: readonly Loaded[]): Map<string, Loaded> {
  return new Map(files.filter(({ offeredFor }) => offeredFor === undefined).map((file) => [assetKey(file.ref), file]));
}

export interface SceneOptions extends OpenOptions, Omit<CaptureOptions, 'keptMappings' | 'progress'> {
  readonly forLips?: boolean;
  /** Is asked only if a file has motion for another skeleton. */
  keptMappings?(): Promise<unknown>;
}

/** Builds a scene as opening the files in an empty editor does. Throws the error of the first unreadable file. */
export async function openScene(files: readonly InputFile[], options: SceneOptions): Promise<Scene> {
  const { opened, failures } = await loadFiles(files, options);
  if (failures.length > 0) throw failures[0];
  const vocals = opened.filter(isVocal);
  if (vocals.length > 0 && !options.forLips) throw new InputError(say('open.onlyForLips'), vocals[0].name);
  const [models, images, media] = [byKey(modelsIn(opened)), byKey(imagesIn(opened)), byKey(mediaIn(opened))];
  const source = opened.findLast((item) => item.kind === 'scene');
  const keptMappings = opened.some(({ kind }) => kind === 'capture') ? await options.keptMappings?.() : undefined;
  return {
    ...(await putTogether(opened, models, { ...options, keptMappings })),
    models,
    images,
    media,
    source,
    vocals,
  };
}
