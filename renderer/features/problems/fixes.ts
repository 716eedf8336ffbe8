import { modelOf } from '../../../engine/animation/evaluator.ts';
import { bottomClips, clipWithTrack } from '../../../engine/checks/find-problems.ts';
import { pinningIkBones } from '../../../engine/checks/leg-ik.ts';
import type { Problem } from '../../../engine/checks/problem.ts';
import { clipsOfActor } from '../../../engine/document/library.ts';
import { type Actor, assetKey, clipOf, findActor, SCENE_CLIP } from '../../../engine/document/project.ts';
import { ALL_FRAMES } from '../../../engine/document/ranges.ts';
import { selectClips, selectionOf } from '../../../engine/document/selection.ts';
import { labelOf } from '../../../engine/edits/registry.ts';
import { offsetOfClip } from '../../../engine/mix/clip-time.ts';
import { commandState, runCommand } from '../../commands/registry.ts';
import { pickImage, pickMedia, pickModel } from '../../files/load.tsx';
import { useAssets } from '../../state/assets.ts';
import { clock } from '../../state/clock.ts';
import { edit, editAll, editing, history, shownClip } from '../../state/editor.ts';
import { focusActor, turnTo } from '../../state/focus.ts';
import { useRevealed } from '../../state/time-view.ts';
import { mapTracks } from './map-dialog.tsx';
import { t } from './texts.ts';

export interface Fix {
  readonly label: string;
  run(): unknown;
}

const CAMERA_CODES: readonly Problem['code'][] = ['subject-cropped', 'under-floor', 'inside-body'];

export function jumpTo({ code, actor: id, track, frame }: Problem): void {
  if (CAMERA_CODES.includes(code)) {
    turnTo({ subject: 'camera' });
    runCommand('view.shot');
  }
  const actor = findActor(history.committed.project, id);
  if (actor) focusActor(actor.id);
  if (frame !== undefined) clock.seek(frame);
  if (!actor || !track) return;
  const clip = clipWithTrack(history.committed.project, actor, track);
  const layer = actor.layers.findIndex(({ strips }) => strips.some((strip) => strip.clip === clip));
  const strip = actor.layers[layer]?.strips.findIndex((each) => each.clip === clip);
  if (
    clip !== undefined &&
    clip !== shownClip(actor) &&
    offsetOfClip(history.committed.project, actor, clip) !== undefined
  )
    edit('strips.open', { actor: actor.id, layer, strip });
  if (clip !== shownClip(actor)) return;
  history.select(selectionOf([{ clip, id: track, ranges: ALL_FRAMES }]));
  useRevealed.setState({ track: { clip, id: track } });
}

/** Changes, as one step, every actor that uses the same file. */
function changeUsers({ asset }: Actor, change: (actor: Actor) => Partial<Actor>): void {
  const uses = (other: Actor): boolean =>
    asset !== undefined && other.asset !== undefined && assetKey(other.asset) === assetKey(asset);
  history.apply(labelOf('actor.change'), (state) =>
    state.project.actors
      .filter(uses)
      .reduce((next, user) => editing('actor.change', { actor: user.id, change: change(user) })(next), state),
  );
}

async function findFile({ name = '', use }: Problem, actor: Actor | undefined): Promise<void> {
  const title = t('problems.findTitle', { name });
  if (use === 'sound' || use === 'video') {
    const file = await pickMedia(title, use);
    if (file) edit('media.relink', { use, file });
    return;
  }
  if (use === 'model' && actor) {
    const found = await pickModel(title, actor.kind);
    if (found) changeUsers(actor, () => ({ asset: found.asset.ref }));
    return;
  }
  const file = await pickImage(title);
  if (!file) return;
  if (!actor) edit('stage.change', { backgroundImage: file });
  else
    changeUsers(actor, ({ textures = [] }) => ({
      textures: [...textures.filter(({ stored }) => stored !== name), { stored: name, file }],
    }));
}

/** `rest` share the problem's line, and `all` are those of the scene, for fixes that deal with several at once. */
export function fixesFor(problem: Problem, rest: readonly Problem[], all: readonly Problem[]): Fix[] {
  const { project } = history.committed;
  const { code, track, notice } = problem;
  const actor = findActor(project, problem.actor);
  const model = modelOf(useAssets.getState().models, actor);
  const clips = actor ? clipsOfActor(actor) : [SCENE_CLIP];
  if (notice !== undefined)
    return [{ label: t('problems.dismiss'), run: () => edit('notices.dismiss', { index: notice }) }];
  if (code === 'missing-texture' || problem.use || problem.isTexture) {
    return [{ label: t('problems.find'), run: () => findFile(problem, actor) }];
  }
  if (CAMERA_CODES.includes(code)) {
    return (['shot.take', 'camera.fit'] as const)
      .filter((command) => commandState(command).enabled)
      .map((command) => ({
        label: commandState(command).title,
        run() {
          jumpTo(problem);
          runCommand(command);
        },
      }));
  }
  if (code === 'over-mmd-limit')
    return [{ label: t('problems.clean'), run: () => edit('keys.clean', {}, selectClips(project, clips)) }];
  if (code === 'leg-ik-unkeyed' && actor && model) {
    const runs = bottomClips(actor).flatMap((clip) => {
      const bones = pinningIkBones(clipOf(project, clip), model);
      return bones.length > 0 ? editing('ik.off', { clip, bones }) : [];
    });
    return [{ label: t('problems.ikOff'), run: () => editAll('ik.off', runs) }];
  }
  if (!track || !actor) return [];
  const alike = all
    .filter((other) => other.code === code && other.actor === actor.id && other.harmless === problem.harmless)
    .flatMap((other) => other.track ?? []);
  const ids = [track, ...rest.flatMap((other) => other.track ?? [])];
  return [
    ...(model ? [{ label: t('problems.map'), run: () => mapTracks(actor, model, ids) }] : []),
    ...(model && rest.length === 0 && alike.length > 1
      ? [{ label: t('problems.mapAll'), run: () => mapTracks(actor, model, alike) }]
      : []),
    {
      label: t(rest.length > 0 ? 'problems.deleteAll' : 'problems.delete'),
      run: () =>
        editAll(
          'tracks.delete',
          clips.map((clip) => editing('tracks.delete', { clip, ids })),
        ),
    },
  ];
}
