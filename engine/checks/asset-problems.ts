import { isImageName } from '../../formats/paths/asset-types.ts';
import { trimName } from '../../formats/paths/match-name.ts';
import { rigOf } from '../animation/rig.ts';
import { type Actor, assetKey, type Project } from '../document/project.ts';
import type { LoadedModel } from '../open/load-model.ts';
import { isTooHeavy } from '../physics/too-heavy.ts';
import { say } from './messages.ts';
import type { Problem } from './problem.ts';

export type CheckedModel = Pick<LoadedModel, 'model' | 'warnings' | 'textures'>;

export interface CheckedScene {
  readonly project: Project;
  readonly models: ReadonlyMap<string, CheckedModel>;
  readonly images: ReadonlyMap<string, unknown>;
  /** Absent where songs and videos are not looked for. */
  readonly media?: ReadonlyMap<string, unknown>;
}

function textureProblems(actor: Actor, { model, textures }: CheckedModel, { images }: CheckedScene): Problem[] {
  const replaced = (actor.textures ?? []).filter(({ file }) => images.has(assetKey(file))).map(({ stored }) => stored);
  const problems = new Map<string, Problem>();
  textures.forEach(({ missing, error }, index) => {
    const name = model.textures[index];
    if (replaced.includes(name)) return;
    const notFound = isImageName(trimName(name)) ? 'check.missingTexture' : 'check.missingPicture';
    if (missing) problems.set(name, { code: 'missing-texture', message: say(notFound, { name }), name });
    if (error) problems.set(name, { code: 'damaged-file', message: error, name, file: name, isTexture: true });
  });
  return [...problems.values()];
}

function modelProblems(name: string, { model, warnings }: CheckedModel): Problem[] {
  const { skippedChains: count } = rigOf(model);
  const unused = [
    ...(isTooHeavy(model) ? [say('check.tooHeavy')] : []),
    ...(count > 0 ? [say('check.tooMuchIk', { count })] : []),
  ];
  return warnings.concat(unused).map((message) => {
    const isSound = message.id === 'x.screen' || unused.includes(message);
    return { code: isSound ? 'not-carried-over' : 'damaged-file', message, name, file: name };
  });
}

function mediaProblems({ project, media }: CheckedScene): Problem[] {
  return (['sound', 'video'] as const).flatMap((use) => {
    const ref = use === 'sound' ? project.sound : project.reference?.file;
    if (!ref || !media || media.has(assetKey(ref))) return [];
    const message = say(use === 'sound' ? 'check.missingSong' : 'check.missingVideo', { name: ref.name });
    return { code: 'missing-file', message, name: ref.name };
  });
}

/** Files that are missing, were repaired, or were not taken whole. A model placed twice is reported once. */
export function assetProblems(scene: CheckedScene): Problem[] {
  const { project, models, images } = scene;
  const missing = (name: string): Problem => ({
    code: 'missing-file',
    message: say('check.missingFile', { name }),
    name,
  });
  const seen = new Set<string>();
  const ofActors = project.actors.flatMap((actor) => {
    if (!actor.asset || seen.has(assetKey(actor.asset))) return [];
    seen.add(assetKey(actor.asset));
    const { name } = actor.asset;
    const loaded = models.get(assetKey(actor.asset));
    const problems = loaded
      ? [...textureProblems(actor, loaded, scene), ...modelProblems(name, loaded)]
      : [missing(name)];
    return problems.map((problem) => ({ ...problem, actor: actor.id }));
  });
  const { backgroundImage } = project.stage;
  return [
    ...ofActors,
    ...(backgroundImage && !images.has(assetKey(backgroundImage)) ? [missing(backgroundImage.name)] : []),
    ...mediaProblems(scene),
    ...project.notices.map(({ code, file, message }, notice) => ({ code, message, name: file, file, notice })),
  ];
}
