import type { Message } from '../../../formats/base/message.ts';
import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { extensionOf, isGltfName, isImageName, isReadmeName } from '../../../formats/paths/asset-types.ts';
import { safeName } from '../../../formats/paths/safe-name.ts';
import { parseStoredPath } from '../../../formats/paths/stored-path.ts';
import { fitsPmm } from '../../../formats/pmm/write-pmm.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { writePmx } from '../../../formats/pmx/write-pmx.ts';
import { wavLayout } from '../../../formats/sound/read-wav.ts';
import { writeWav } from '../../../formats/sound/write-wav.ts';
import { actorName } from '../../document/actor-names.ts';
import { type Actor, type AssetRef, assetKey, scaleOf } from '../../document/project.ts';
import { linedUp } from '../../tools/music/song-span.ts';
import { baseName } from '../open/input-file.ts';
import { type AssetBytes, packAsset } from '../project/packed-assets.ts';
import type { ExportedFile, ExportInput } from './define-exporter.ts';
import { say } from './pmm/messages.ts';
import type { LinkedFiles } from './pmm-links.ts';
import { textFile } from './text-file.ts';

const MAX_CLIMBS = 3;

export interface Linker extends Pick<ExportInput, 'project' | 'song' | 'range'> {
  readonly assets: ReadonlyMap<string, AssetBytes>;
  readonly files: LinkedFiles;
  readonly warnings: Message[];
}

const assetOf = ({ assets }: Linker, ref: AssetRef | undefined): AssetBytes | undefined =>
  ref && assets.get(assetKey(ref));

/** Where MMD looks for a texture, from the model's folder. An absolute path is useless there, so only its name is kept. */
function texturePath(stored: string): string | undefined {
  const path = parseStoredPath(stored);
  if (!path || !isImageName(path.file.name)) return undefined;
  const isUsable = !path.isAbsolute && path.climbs <= MAX_CLIMBS;
  const folders = isUsable ? [...new Array(path.climbs).fill('..'), ...path.folders.map(({ name }) => name)] : [];
  return [...folders, path.file.name].map(safeName).join('/');
}

function companionsOf(linker: Linker, asset: AssetBytes, actor: Actor): ExportedFile[] {
  const { textures, readmes } = packAsset(asset);
  const chosen = (actor.textures ?? []).flatMap(({ stored, file }) => {
    const image = assetOf(linker, file);
    return image ? { stored, bytes: image.bytes } : [];
  });
  const images = [...textures, ...chosen].flatMap(({ stored, bytes }) => {
    const path = texturePath(stored);
    return path === undefined ? [] : { path, bytes };
  });
  const terms = readmes.filter(({ name }) => isReadmeName(name));
  return [...images, ...terms.map(({ name, text }) => textFile(safeName(name), text))];
}

/** The best path for a file that was not loaded, in characters that a PMM can store. */
function lastKnownPath(...paths: (string | undefined)[]): string {
  const name = Array.from(paths.findLast((path) => path !== undefined) ?? '', (each) => (fitsPmm(each) ? each : '_'));
  return paths.find((path) => path !== undefined && fitsPmm(path)) ?? name.slice(-100).join('');
}

export function isGltf(linker: Linker, { asset }: Actor): boolean {
  const loaded = assetOf(linker, asset);
  if (loaded) return detectKind(loaded.bytes, loaded.ref.name) === 'gltf';
  return isGltfName(asset?.name ?? '');
}

/** The path of an actor's file, and its bytes if it is a PMD. `model` has the actor's scale. */
export function linkActor(linker: Linker, actor: Actor, model: Model | undefined): { path: string; pmd?: Uint8Array } {
  const { project, files, warnings } = linker;
  const [ref, asset] = [actor.asset, assetOf(linker, actor.asset)];
  const onDisk = ref?.entry === undefined ? ref?.path : undefined;
  // An effect's files lie beside its accessory, so a copy of the accessory alone would do nothing.
  if (actor.carrier !== undefined && !ref) return { path: lastKnownPath(actor.carrier, baseName(actor.carrier)) };
  if (!asset || !model) {
    warnings.push(say('handover.missing', { name: ref?.name ?? actorName(project, actor) }));
    return { path: lastKnownPath(onDisk, ref?.name ?? `${actor.name}.pmx`) };
  }
  const [{ name }, scale] = [asset.ref, scaleOf(actor)];
  const copy = (extension: string, bytes: Uint8Array<ArrayBuffer>): string =>
    files.copy({ name, extension, bytes, companions: companionsOf(linker, asset, actor) });
  if (actor.kind === 'model' && scale !== 1) {
    warnings.push(say('handover.scaled', { name: actorName(project, actor), scale: Number(scale.toFixed(3)) }));
    return { path: copy('pmx', writePmx(model)) };
  }
  // MMD goes by the extension, and knows nothing of textures that the user has replaced.
  const kind = detectKind(asset.bytes, name);
  const isUsable = extensionOf(name) === kind && !actor.textures?.length;
  const path = (isUsable ? files.inPlace(asset) : undefined) ?? copy(kind, asset.bytes);
  return { path, pmd: kind === 'pmd' ? asset.bytes : undefined };
}

/** MMD plays only a plain WAV, and only from frame 0. */
export function linkSong(linker: Linker): string | undefined {
  const { project, song, range, files, warnings } = linker;
  if (!project.sound) return undefined;
  const [{ name }, asset] = [project.sound, assetOf(linker, project.sound)];
  const layout = asset && extensionOf(name) === 'wav' && !project.soundOffset && !range && wavLayout(asset.bytes);
  if (layout && layout.sampleBytes === 2 && layout.channels <= 2)
    return files.inPlace(asset) ?? files.copy({ name, extension: 'wav', bytes: asset.bytes });
  if (song) return files.copy({ name, extension: 'wav', bytes: writeWav(linedUp(song, project.soundOffset, range)) });
  const isAsMmdHadIt = !asset && extensionOf(name) === 'wav' && !project.soundOffset && !range;
  warnings.push(say(isAsMmdHadIt ? 'handover.missing' : 'handover.songMissing', { name }));
  return isAsMmdHadIt ? lastKnownPath(project.sound.path, name) : undefined;
}

export function linkImage(linker: Linker, ref: AssetRef): string {
  const asset = assetOf(linker, ref);
  if (!asset) return lastKnownPath(ref.path, ref.name);
  const extension = isImageName(ref.name) ? extensionOf(ref.name) : 'png';
  return linker.files.inPlace(asset) ?? linker.files.copy({ name: ref.name, extension, bytes: asset.bytes });
}
