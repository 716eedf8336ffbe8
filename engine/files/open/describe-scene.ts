import { readNestedZips } from '../../../formats/archive/nested.ts';
import { readPrefix } from '../../../formats/container/prefix.ts';
import { readPmm } from '../../../formats/pmm/read-pmm.ts';
import { plainName } from '../../document/actor-names.ts';
import { assetsOf } from '../../document/asset-refs.ts';
import { countKeys } from '../../document/clip.ts';
import { lastFrameOfProject } from '../../document/project.ts';
import { readProject } from '../project/read-project.ts';
import type { describeFile, Facts } from './describe-file.ts';
import { candidatesAmong } from './load-files.ts';
import { projectFromPmm } from './pmm-to-project.ts';

function projectFacts(bytes: Uint8Array): Facts {
  const { project, packed, extras, blobs } = readProject(bytes);
  const assets = Array.from(assetsOf(project).values(), ({ ref }) => [ref.path ?? ref.name, ref.entry]);
  return {
    version: readPrefix(bytes).version,
    actors: project.actors.map(plainName),
    keys: [...project.clips.values()].reduce((count, clip) => count + countKeys(clip), 0),
    lastFrame: lastFrameOfProject(project),
    assets: assets.map((parts) => parts.filter(Boolean).join('/')),
    packed: packed.map(({ ref }) => ref.name),
    extras: Object.keys(extras),
    blobs: Object.keys(blobs),
  };
}

export function listingFacts(paths: readonly string[]): Facts {
  return { files: paths.length, entries: candidatesAmong(paths).map(({ path }) => path) };
}

/** Like `describeFile`, for the kinds that need all of the document code, which is slow to load. */
export function describeScene(
  bytes: Uint8Array,
  name: string,
  kind: 'pmm' | 'project' | 'zip',
): ReturnType<typeof describeFile> {
  if (kind === 'project') return { facts: { kind, ...projectFacts(bytes) }, warnings: [] };
  if (kind === 'zip')
    return { facts: { kind, ...listingFacts(readNestedZips(bytes).map(({ path }) => path)) }, warnings: [] };
  const { pmm, warnings } = readPmm(bytes);
  const paths = (items: readonly { path: string }[]): string[] => items.map(({ path }) => path);
  const lastFrame = lastFrameOfProject(projectFromPmm(pmm, name, (path) => ({ name: path, hash: '' })));
  const listed = { models: paths(pmm.models), accessories: paths(pmm.accessories) };
  return {
    facts: { kind, version: pmm.version, ...listed, cameraKeys: pmm.camera.frames.length, lastFrame },
    warnings,
  };
}
