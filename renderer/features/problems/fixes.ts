import { clipsOfActor } from '../../../engine/document/library.ts';
import type { Problem } from '../../../engine/document/problem.ts';
import { clipOf, findActor, SCENE_CLIP } from '../../../engine/document/project.ts';
import { ALL_FRAMES } from '../../../engine/document/ranges.ts';
import { selectClips, selectionOf } from '../../../engine/document/selection.ts';
import { bottomClips, clipWithTrack } from '../../../engine/files/checks/find-problems.ts';
import { placeOf, shortPlace } from '../../../engine/files/open/place-of.ts';
import { offsetOfClip } from '../../../engine/playback/mixing/clip-time.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { pinningIkBones } from '../../../engine/tools/fit/pinning-ik.ts';
import { runCommand } from '../../commands/registry.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, editAll, editing, history, shownClip, timelineState } from '../../editor/state/editor.ts';
import { focusActor, switchSubject } from '../../editor/state/focus.ts';
import { lookOffer } from '../../editor/state/offered-look.ts';
import { useRevealed } from '../../editor/state/time-view.ts';
import { deleteStrays, strayRows } from './delete-strays.ts';
import { mapTracks } from './map-dialog.tsx';
import { t } from './messages.ts';
import { faultOf } from './problem-lines.ts';
import { findFile, offerFor, takeOffer } from './relink.ts';
import { standOnStage } from './stand.ts';

export interface Fix {
  readonly label: string;
  run(): unknown;
}

export function jumpTo(problem: Problem): void {
  const { code, actor: id, track, frame } = problem;
  if (faultOf(problem)) {
    switchSubject({ subject: 'camera' });
    runCommand('view.shot');
  }
  const actor = findActor(history.committed.project, id);
  if (actor) focusActor(actor.id);
  // Do not seek to a stray key: physics would have to be simulated all the way to it.
  if (frame !== undefined && code !== 'stray-key') clock.seek(frame);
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
  const rows =
    code === 'stray-key' ? strayRows(timelineState().project, [clip]) : [{ clip, id: track, ranges: ALL_FRAMES }];
  history.select(selectionOf(rows));
  useRevealed.setState({ track: { clip, id: track } });
}

/** `rest` are the other problems on the same line, and `all` those of the whole scene, for bulk fixes. */
export function fixesFor(problem: Problem, rest: readonly Problem[], all: readonly Problem[]): Fix[] {
  const { project } = history.committed;
  const { code, track, notice } = problem;
  const actor = findActor(project, problem.actor);
  const model = modelOf(useAssets.getState().models, actor);
  const clips = actor ? clipsOfActor(actor) : [SCENE_CLIP];
  if (notice !== undefined) {
    const offer = project.notices[notice] && lookOffer(project.notices[notice]);
    return [
      ...(offer ? [offer] : []),
      { label: t('problems.dismiss'), run: () => edit('notices.dismiss', { index: notice }) },
    ];
  }
  if (code === 'missing-texture' || problem.use || problem.isTexture) {
    const { asset } = problem;
    const offer = asset && offerFor(asset);
    return [
      { label: t('problems.find'), run: () => findFile(problem, all) },
      ...(offer
        ? [
            {
              label: t('problems.useOffer', { place: shortPlace(placeOf(offer)) }),
              run: () => takeOffer(problem, offer),
            },
          ]
        : []),
    ];
  }
  if (code === 'buried-in-stage' && actor) return [{ label: t('problems.stand'), run: () => standOnStage(actor.id) }];
  if (code === 'over-mmd-limit')
    return [{ label: t('problems.clean'), run: () => edit('keys.clean', {}, selectClips(project, clips)) }];
  if (code === 'stray-key') return [{ label: t('problems.deleteStrays'), run: () => deleteStrays(actor) }];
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
