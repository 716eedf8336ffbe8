import { LIMITS } from '../../../../formats/base/limits.ts';
import { InputError, type Message } from '../../../../formats/base/message.ts';
import { SealedIO } from '../../../../formats/gltf/container.ts';
import { actorName } from '../../../document/actor-names.ts';
import { type ActorId, assetKey, type Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { endOfScene } from '../../../document/stray-keys.ts';
import { simulatedActors } from '../../../playback/physics/settings.ts';
import type { SimulatedFrames } from '../../../playback/rigid-bodies/play-simulated.ts';
import { cameraHandovers } from '../../../playback/scene/camera-handovers.ts';
import { cutFrames } from '../../../playback/scene/cuts.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { cameraTrack, hasCamera } from '../../../playback/scene/shots.ts';
import { aspectOf } from '../../../tools/camera/framing/lens.ts';
import type { LoadedModel, Media } from '../../open/load-model.ts';
import { addAccessory, addModel } from './actors.ts';
import { addCamera } from './camera.ts';
import { lossesOfModels, lossWatcher } from './losses.ts';
import { say } from './messages.ts';
import { createRecorder } from './recorder.ts';
import { createWriter } from './writer.ts';
import { ZoomExtension } from './zoom-extension.ts';

export interface GlbScene {
  readonly project: Project;
  readonly models: ReadonlyMap<string, Pick<LoadedModel, 'model' | 'textures'>>;
  readonly images: ReadonlyMap<string, Pick<Media, 'bytes'>>;
}

export interface GlbOptions {
  /** By default every model and accessory. */
  readonly actors?: readonly ActorId[];
  /** False leaves the camera out. */
  readonly camera?: boolean;
  /** The range is moved to start at time 0. */
  readonly range?: FrameRange;
  /** If given, hair and skirts are baked from it. It must hold the same project. */
  readonly physics?: SimulatedFrames;
  /** Called after each frame with progress, from 0 to 1. */
  readonly progress?: (fraction: number) => void;
}

/** The frames on which the view jumps: at cuts, and where the camera starts to follow another bone. */
function jumpsOf(project: Project): number[] {
  return [...cutFrames(cameraTrack(project)), ...cameraHandovers(project)];
}

/** The scene as the evaluator plays it, in one animation with a key on every frame. */
export async function exportGlb(
  { project, models, images }: GlbScene,
  options: GlbOptions = {},
): Promise<{ bytes: Uint8Array<ArrayBuffer>; warnings: Message[] }> {
  const { range: [first, last] = [0, endOfScene(project)], physics, progress } = options;
  const count = last - first + 1;
  if (count > LIMITS.capturedFrames) throw new InputError(say('glb.tooLong', { count, limit: LIMITS.capturedFrames }));
  const evaluator = new Evaluator(project, models, physics);
  const writer = createWriter();
  const recorder = createRecorder(writer, count);
  const { warnings } = writer;
  const simulated = physics ? simulatedActors(project, models) : [];

  const exportedActors = project.actors.flatMap((actor) => {
    if (options.actors && !options.actors.includes(actor.id)) return [];
    if (actor.carrier !== undefined && !actor.asset) return [];
    const [loaded, pose] = [actor.asset && models.get(assetKey(actor.asset)), evaluator.pose(actor, first)];
    if (!loaded || !pose) {
      warnings.push(say('glb.noModel', { name: actorName(project, actor) }));
      return [];
    }
    const { model } = loaded;
    const chosen = new Map(actor.textures?.map(({ stored, file }) => [stored, images.get(assetKey(file))]));
    const textures = model.textures.map((path, index) => (chosen.get(path) ?? loaded.textures[index])?.bytes);
    const exported = { actor, model, kind: actor.kind, textures, pose, isSimulated: simulated.includes(actor) };
    const record = (actor.kind === 'model' ? addModel : addAccessory)(writer, recorder, exported);
    return { actor, model, listeners: [record, lossWatcher(actor, model, warnings)] };
  });
  warnings.push(...lossesOfModels(exportedActors));
  const withCamera = options.camera !== false && hasCamera(project);
  if (exportedActors.length === 0 && !withCamera) throw new InputError(warnings[0] ?? say('glb.nothing'));

  const views = [];
  for (let frame = first; frame <= last; frame++) {
    for (const { actor, listeners } of exportedActors) {
      const pose = evaluator.pose(actor, frame);
      if (pose) for (const listen of listeners) listen(pose);
    }
    if (withCamera) views.push(evaluator.camera(frame));
    progress?.((frame - first) / count);
  }
  const cuts = jumpsOf(project).map((frame) => frame - first);
  if (withCamera) addCamera(writer, recorder, views, cuts, aspectOf(project));
  recorder.finish('Butai');
  const root = writer.document.getRoot();
  if (root.listAccessors().length === 0) root.listBuffers()[0].dispose();
  return { bytes: await new SealedIO().registerExtensions([ZoomExtension]).writeBinary(writer.document), warnings };
}
