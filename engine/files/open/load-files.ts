import { InputError, naming } from '../../../formats/base/message.ts';
import { describeUnknown, detectKind } from '../../../formats/detect/detect-kind.ts';
import {
  extensionOf,
  isBufferName,
  isReadmeName,
  SOUND_EXTENSIONS,
  VOCAL_EXTENSIONS,
} from '../../../formats/paths/asset-types.ts';
import { withoutExtension } from '../../../formats/paths/safe-name.ts';
import { wavLayout } from '../../../formats/sound/read-wav.ts';
import { readVpd } from '../../../formats/vpd/read-vpd.ts';
import { EMPTY_CLIP } from '../../document/clip.ts';
import { clipFromPose } from '../vmd/pose-clip.ts';
import { readMotion } from '../vmd/vmd-to-clips.ts';
import { archiveFiles } from './file-set.ts';
import { findMotionAuthors } from './find-authors.ts';
import { baseName, type InputFile, type ListedFile, labelOfFile, orInputError, referTo } from './input-file.ts';
import { loadVac } from './load-accessory.ts';
import { type LoadOptions, loadMedia, loadModel, loadReadmes } from './load-model.ts';
import { loadPmm } from './load-pmm.ts';
import { loadProject } from './load-project.ts';
import { loadTable } from './load-table.ts';
import { say } from './messages.ts';
import type { Opened, Origin } from './opened.ts';
import { placeOf } from './place-of.ts';
import { type VmdContent, vmdContent } from './vmd-content.ts';

export type CandidateKind = 'project' | 'model' | 'accessory' | 'motion' | 'pose' | 'song';

/** Something in an archive or a folder that can be opened. */
export interface Candidate {
  readonly path: string;
  readonly kind: CandidateKind;
}

export interface OpenOptions extends LoadOptions {
  /** Called when an archive or a folder holds several models, motions or songs. Returns the paths to open. */
  choose(container: string, candidates: readonly Candidate[]): Promise<readonly string[]>;
  /** Told what each VMD among the candidates holds, one after another, for as long as `choose` has not answered. */
  identified?(path: string, content: VmdContent): Promise<void>;
}

/** In the order of opening. Entries are classed by extension, since reading them all would unpack the archive. */
const CANDIDATE_KINDS: ReadonlyMap<string, CandidateKind> = new Map([
  ['butai', 'project'],
  ['pmm', 'project'],
  ['pmx', 'model'],
  ['pmd', 'model'],
  ['vac', 'accessory'],
  ['x', 'accessory'],
  ['glb', 'motion'],
  ['gltf', 'motion'],
  ['vmd', 'motion'],
  ['vrma', 'motion'],
  ['bvh', 'motion'],
  ['fbx', 'motion'],
  ['vpd', 'pose'],
  ...SOUND_EXTENSIONS.map((extension) => [extension, 'song'] as const),
]);

export function candidatesAmong(paths: readonly string[]): Candidate[] {
  return [...CANDIDATE_KINDS].flatMap(([extension, kind]) =>
    paths.filter((path) => extensionOf(path) === extension).map((path) => ({ path, kind })),
  );
}

/** Downloads often hold a model or a motion twice: for MMD, and under the same name as an FBX for other programs. */
function withoutFbxCopies(candidates: readonly Candidate[]): Candidate[] {
  const stemOf = ({ path }: Candidate): string => withoutExtension(baseName(path)).toLowerCase();
  const isFbx = ({ path }: Candidate): boolean => extensionOf(path) === 'fbx';
  const stems = new Set(candidates.filter((each) => !isFbx(each) && each.kind !== 'song').map(stemOf));
  return candidates.filter((each) => !(isFbx(each) && stems.has(stemOf(each))));
}

/** The paths to open without asking: a project alone, or else one item or a model and its dance, with one song. */
export function obviousChoice(all: readonly Candidate[]): string[] | undefined {
  const candidates = withoutFbxCopies(all);
  const others = candidates.filter(({ kind }) => kind !== 'song');
  const kinds = others.map(({ kind }) => kind).join();
  if (kinds === 'project') return [others[0].path];
  const isPlain = (others.length <= 1 || kinds === 'model,motion') && candidates.length - others.length <= 1;
  return isPlain ? candidates.map(({ path }) => path) : undefined;
}

/** Reads the VMDs while the question is open, so that a folder of hundreds is listed without a wait. */
async function askAmong(
  container: InputFile,
  candidates: readonly Candidate[],
  files: ReadonlyMap<string, InputFile>,
  options: OpenOptions,
): Promise<readonly string[]> {
  let isAnswered = false;
  const identify = async (): Promise<void> => {
    for (const { path } of candidates) {
      const file = files.get(path);
      if (isAnswered || !options.identified) return;
      if (file && extensionOf(path) === 'vmd') await options.identified(path, await vmdContent(file));
    }
  };
  const answer = options.choose(labelOfFile(container), candidates).finally(() => {
    isAnswered = true;
  });
  return (await Promise.all([answer, identify()]))[0];
}

/** What to open of an archive or a folder. */
interface Chosen {
  readonly files: readonly InputFile[];
  readonly skipped?: Origin['skipped'];
}

const zipsAmong = (listed: readonly ListedFile[]): InputFile[] =>
  listed.filter(({ relativePath }) => extensionOf(relativePath) === 'zip').map(({ file }) => file);

/** An archive lists a nested zip only if that zip is unreadable, and reading it reports the cause. */
async function damagedZips(listed: readonly ListedFile[]): Promise<Origin['skipped']> {
  const results = zipsAmong(listed).map(async (file) => {
    const error = await orInputError(() => file.read());
    return error instanceof InputError ? { file: file.name, message: error.reason } : [];
  });
  return (await Promise.all(results)).flat();
}

async function chooseAmong(
  container: InputFile,
  listed: readonly ListedFile[],
  options: OpenOptions,
): Promise<InputFile[]> {
  const paths = listed.map(({ relativePath }) => relativePath);
  const candidates = candidatesAmong(paths);
  if (candidates.length === 0) {
    // Scores and lyrics often come along with other downloads, so they count only where there is nothing else.
    const vocals = listed.filter(({ relativePath }) => VOCAL_EXTENSIONS.includes(extensionOf(relativePath)));
    if (vocals.length === 1) return [vocals[0].file];
    const zips = zipsAmong(listed);
    if (container.isFolder ? zips.length === 1 : zips.length > 0) return zips;
    const onlyArchives = paths.some((path) => ['zip', 'rar', '7z', 'lzh'].includes(extensionOf(path)));
    throw new InputError(say(onlyArchives ? 'open.onlyArchives' : 'open.nothingInside'), labelOfFile(container));
  }
  const offered = candidates.map(({ path }) => path);
  const files = new Map(listed.map(({ relativePath, file }) => [relativePath, file]));
  const chosen = new Set(obviousChoice(candidates) ?? (await askAmong(container, candidates, files, options)));
  return offered.filter((path) => chosen.has(path)).flatMap((path) => files.get(path) ?? []);
}

/** Loads one file by its content. For a folder or an archive, returns the files inside it that should be opened. */
async function loadFile(file: InputFile, options: OpenOptions): Promise<Opened | Opened[] | Chosen> {
  if (file.isFolder && file.list) return { files: await chooseAmong(file, await file.list(), options) };
  const { name } = file;
  const label = labelOfFile(file);
  options.progress?.(name);
  const bytes = await file.read();
  const kind = detectKind(bytes, name);
  switch (kind) {
    case 'pmx':
    case 'pmd':
    case 'x':
      return { kind: 'model', name, asset: await loadModel(file, bytes, options) };
    case 'vac':
      return loadVac(file, bytes, options);
    case 'vmd': {
      const motion = naming(label, () => readMotion(bytes, name));
      const authors = findMotionAuthors(options.textures ? await loadReadmes(file) : []);
      return { kind: 'motion', name, ...motion, ...(authors.length > 0 && { authors }) };
    }
    case 'vpd': {
      const { pose, warnings } = naming(label, () => readVpd(bytes));
      return { kind: 'pose', name, model: clipFromPose(pose, name), scene: EMPTY_CLIP, warnings };
    }
    case 'pmm':
      return loadPmm(file, bytes, options);
    case 'project':
      return loadProject(file, bytes, options);
    case 'image':
      return { kind: 'image', name, image: await loadMedia(file, bytes) };
    case 'cube':
      return { kind, name, file: await loadTable(file, bytes) };
    case 'zip': {
      if (file.entry !== undefined) throw new InputError(say('open.onlyArchives'), label);
      const listed = archiveFiles(file, bytes);
      return { files: await chooseAmong(file, listed, options), skipped: await damagedZips(listed) };
    }
    case 'sound':
    case 'video':
      // A damaged WAV is refused here. Other formats can be validated only when a browser decodes them.
      naming(label, () => wavLayout(bytes));
      return { kind, name, file: { ref: await referTo(file, bytes), bytes } };
    case 'gltf':
    case 'bvh':
    case 'fbx':
      return (await import('./load-capture.ts')).loadForeign(file, bytes, kind, options);
    case 'score':
    case 'lyrics': {
      const { loadVocal } = await import('./load-vocal.ts');
      return naming(label, () => loadVocal(bytes, name, kind));
    }
    default:
      throw new InputError(describeUnknown(bytes), label);
  }
}

/** Reads every file that can be read, in order, without changing any project. */
export async function loadFiles(
  files: readonly InputFile[],
  options: OpenOptions,
): Promise<{ opened: Opened[]; failures: InputError[] }> {
  const opened: Opened[] = [];
  const failures: { file: InputFile; error: InputError; isListed: boolean }[] = [];
  const loadAll = async (some: readonly InputFile[], isListed: boolean): Promise<void> => {
    for (const file of some) {
      const result = await orInputError(() => loadFile(file, options));
      if (result instanceof InputError) {
        failures.push({ file, error: result, isListed });
        continue;
      }
      if (!('files' in result)) {
        for (const part of [result].flat()) opened.push({ ...part, origin: { place: placeOf(file), isListed } });
        continue;
      }
      const first = opened.length;
      await loadAll(result.files, true);
      const origin = opened[first]?.origin;
      if (origin && result.skipped?.length)
        opened[first] = { ...opened[first], origin: { ...origin, skipped: result.skipped } };
    }
  };
  await loadAll(files, false);
  // Images, readmes and data files that are opened with a model or a glTF belong to it, and are not opened separately.
  const withModel = opened.some(({ kind }) => kind === 'model' || kind === 'capture');
  // The same goes for an FBX without motion in the model's archive or folder.
  const isCompanion = ({ file: { name }, error, isListed }: (typeof failures)[number]): boolean =>
    isReadmeName(name) || isBufferName(name) || (isListed && error.reason.id === 'fbx.noMotion');
  const isEmmOfScene = ({ file }: (typeof failures)[number]): boolean =>
    extensionOf(file.name) === 'emm' && opened.some(({ kind }) => kind === 'scene');
  return {
    opened: opened.filter(({ kind }) => !(withModel && kind === 'image')),
    failures: failures
      .filter((failure) => !(withModel && isCompanion(failure)) && !isEmmOfScene(failure))
      .map(({ error }) => error),
  };
}
