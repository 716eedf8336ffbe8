import { extname, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { TRACK_GROUPS, type TrackGroup } from '../../engine/document/clip.ts';
import type { Actor } from '../../engine/document/project.ts';
import { findActor } from '../../engine/document/project.ts';
import type { FrameRange } from '../../engine/document/ranges.ts';
import { bakePhysics } from '../../engine/files/export/bake-physics.ts';
import { exportBakedVmd } from '../../engine/files/export/export-baked-vmd.ts';
import type { ExportPart } from '../../engine/files/export/export-parts.ts';
import { exportPose } from '../../engine/files/export/export-pose.ts';
import { defaultTracks, exportVmd } from '../../engine/files/export/export-vmd.ts';
import { say as sayOfExport } from '../../engine/files/export/messages.ts';
import { defaultModel, nthModel, numberOfModel } from '../../engine/files/open/default-model.ts';
import type { Scene } from '../../engine/files/open/open-scene.ts';
import type { OpenedMotion } from '../../engine/files/open/opened.ts';
import { say } from '../../engine/files/project/messages.ts';
import { writeProject } from '../../engine/files/project/write-project.ts';
import { Simulation } from '../../engine/playback/physics/simulation.ts';
import { InputError, naming, namingAsync } from '../../formats/base/message.ts';
import { resolveLinks } from '../../host/disk.ts';
import { stampOfFile } from '../../host/save-project.ts';
import { leftOut } from './left-out.ts';
import { about, type EntryOptions, openFiles } from './open-files.ts';
import { oneLine, percentOn, progressLine, warn, withProgress } from './print.ts';
import { readBullet } from './read-bullet.ts';
import { type OutputState, saveOutput } from './save-output.ts';

export interface OutputOptions extends EntryOptions {
  readonly output: string;
  readonly tracks?: ExportPart;
  readonly range?: FrameRange;
  readonly frame?: number;
  readonly model?: number;
  readonly physics?: boolean;
  readonly pack?: boolean;
  readonly force?: boolean;
}

export interface OutputScene extends Scene, Pick<OutputState, 'stamp'> {
  /** The input motion or pose that the output is to replace. */
  readonly replaces?: OpenedMotion;
}

const EXTENSIONS: readonly string[] = ['.vmd', '.vpd', '.glb', '.butai'];

export function extensionOf({ output }: OutputOptions): string {
  return extname(output).toLowerCase();
}

export function outputOption(more: readonly string[] = []): Option {
  const description = `the file to write; its extension chooses the format: ${[...EXTENSIONS, ...more].join(', ')}`;
  return new Option('-o, --output <file>', description).makeOptionMandatory();
}

export function tracksOption(parts: readonly string[] = Object.keys(TRACK_GROUPS)): Option {
  const description = 'the keys to write (default: all, or camera if there is nothing else)';
  return new Option('--tracks <part>', description).choices(parts);
}

export function checkOutput(command: Command, options: OutputOptions, more: readonly string[] = []): void {
  const [extension, allowed] = [extensionOf(options), [...EXTENSIONS, ...more]];
  if (!allowed.includes(extension)) {
    command.error(`error: ${oneLine(options.output)}: the output must end in ${allowed.join(' or ')}`);
  }
  if (extension === '.vpd' && options.tracks === 'camera') command.error('error: a .vpd file cannot hold a camera');
}

/** Only a project and a GLB need the textures. */
export async function openForOutput(paths: readonly string[], options: OutputOptions): Promise<OutputScene> {
  const realPath = (path: string): Promise<string | undefined> => resolveLinks(path).catch(() => undefined);
  const output = await realPath(options.output);
  let stamp: string | undefined;
  const places = new Set<string | undefined>();
  const scene = await openFiles(paths, options, {
    textures: ['.butai', '.glb'].includes(extensionOf(options)),
    async onRead(path, bytes) {
      if (output === undefined || (await realPath(path)) !== output) return;
      stamp ??= stampOfFile(bytes);
      places.add(resolve(path));
    },
  });
  return { ...scene, stamp, replaces: [...scene.motions.keys()].find(({ origin }) => places.has(origin?.place)) };
}

/** The model to write: the one that `--model` names, the one whose file is written over, or the default. */
export function outputModel(scene: OutputScene, { model }: OutputOptions): Actor | undefined {
  if (model !== undefined) return nthModel(scene, model);
  const [owner] = (scene.replaces && scene.motions.get(scene.replaces)) ?? [];
  return findActor(scene.project, owner) ?? defaultModel(scene.project, scene.models);
}

/** A dance that is written over gets a dance, and a camera a camera. */
export function replacedPart({ replaces }: OutputScene): TrackGroup | undefined {
  if (!replaces || replaces.model.tracks.size > 0 === replaces.scene.tracks.size > 0) return undefined;
  return replaces.model.tracks.size > 0 ? 'all' : 'camera';
}

async function writeProjectFile(scene: OutputScene, { output, pack, force }: OutputOptions): Promise<void> {
  const { project, models, images, media, source } = scene;
  const assets = [...models.values(), ...images.values(), ...media.values()];
  const bytes = naming(output, () =>
    writeProject({ project, view: source?.view, ...source?.kept, assets, pack, path: resolve(output) }),
  );
  await saveOutput(output, bytes, { stamp: scene.stamp, force });
  if (pack) warn(`${output}: ${say('project.packed').text}`);
}

async function writeGlb(paths: readonly string[], scene: OutputScene, options: OutputOptions): Promise<void> {
  const { exportGlb } = await import('../../engine/files/export/glb/export-glb.ts');
  const { output, range, model } = options;
  const actors = model === undefined ? undefined : [about(paths, () => nthModel(scene, model)).id];
  const physics = options.physics ? new Simulation(await readBullet(), scene.project, scene.models) : undefined;
  const line = progressLine();
  const progress = percentOn(line, 'Exporting');
  const { bytes, warnings } = await namingAsync(paths.join(', '), () =>
    exportGlb(scene, { actors, range, physics, progress }),
  ).finally(line.clear);
  await saveOutput(output, bytes, scene);
  for (const { text } of warnings) warn(`${output}: ${text}`);
}

/** `isChosen` says that the files which are not written are among the inputs for a reason. */
export async function writeOutput(
  paths: readonly string[],
  scene: OutputScene,
  options: OutputOptions,
  isChosen = false,
): Promise<void> {
  if (extensionOf(options) === '.butai') return writeProjectFile(scene, options);
  if (extensionOf(options) === '.glb') return writeGlb(paths, scene, options);
  const { project, models, replaces } = scene;
  const { output, range, frame = 0 } = options;
  const isPose = extensionOf(options) === '.vpd';
  const actor = about(paths, () => outputModel(scene, options));
  const tracks = options.tracks ?? (isPose ? 'all' : (replacedPart(scene) ?? defaultTracks(project, actor)));
  const owner = findActor(project, replaces && scene.motions.get(replaces)?.[0]);
  if (owner && owner.id !== actor?.id && tracks !== 'camera')
    throw new InputError(
      sayOfExport('export.othersKeys', { name: owner.name, number: numberOfModel(project, owner) }),
      output,
    );
  const physics = options.physics && new Simulation(await readBullet(), project, models);
  const { bytes, warnings } = about(paths, () => {
    if (!isPose) {
      const chosen = { tracks, range, actor, replaces };
      return physics
        ? withProgress('Simulating', (progress) => exportBakedVmd(project, models, physics, { ...chosen, progress }))
        : exportVmd(project, models, chosen);
    }
    const whole = Math.floor(frame);
    const baked = physics
      ? bakePhysics(project, models, physics, { tracks, actor, range: [whole, whole], fraction: frame - whole })
      : { project, warnings: [] };
    const pose = exportPose(baked.project, models, { tracks, frame, actor, replaces });
    return { ...pose, warnings: [...baked.warnings, ...pose.warnings] };
  });
  await saveOutput(output, bytes, scene);
  const missed = leftOut(scene, { actor, tracks, replaces, isChosen });
  for (const text of [...warnings.map((each) => each.text), ...missed]) warn(`${output}: ${text}`);
}
