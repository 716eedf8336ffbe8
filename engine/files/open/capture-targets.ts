import { LIMITS } from '../../../formats/base/limits.ts';
import { putKeys } from '../../document/change-keys.ts';
import { type Clip, EMPTY_CLIP } from '../../document/clip.ts';
import { columnsOf } from '../../document/columns.ts';
import { type Actor, findActor, type Project } from '../../document/project.ts';
import { emptyTrack, trackId } from '../../document/track.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { addOpened, recipientOf } from './add-opened.ts';
import type { PlanOptions } from './motion-choices.ts';
import type { Opened, OpenedCapture, OpenedMotion } from './opened.ts';

/** A placeholder that rotates both arms for the longest possible time, so that the planner treats it as a dance. */
const ANY_DANCE: Clip = {
  name: '',
  tracks: new Map(
    ['左腕', '右腕'].map((name) => [
      trackId('bone', name),
      putKeys(
        emptyTrack('bone', name),
        columnsOf(
          'bone',
          [0, LIMITS.frame].map((frame) => ({ frame, values: [0, 0, 0, 1, 0, 0, 0] })),
        ),
      ),
    ]),
  ),
};

/** Replaces each capture with a placeholder dance, to plan where motions go before any capture is converted. */
export function withPlaceholders(opened: readonly Opened[]): Opened[] {
  return opened.map((item): Opened => {
    if (item.kind !== 'capture') return item;
    const { name, origin, onlyCamera } = item;
    return {
      kind: 'motion',
      name,
      origin,
      model: onlyCamera ? EMPTY_CLIP : ANY_DANCE,
      scene: EMPTY_CLIP,
      warnings: [],
    };
  });
}

export interface CaptureTargets {
  /** The actor that each capture would go to if it were a VMD. */
  readonly targets: ReadonlyMap<OpenedCapture, Actor | undefined>;
  /** The project's model actors after the files are added. */
  readonly modelActors: readonly Actor[];
  /** Ties a converted capture to the actor that it was converted for. */
  madeFor(item: OpenedCapture, actor: Actor | undefined, motion: OpenedMotion): OpenedMotion;
}

export function captureTargets(
  start: Project,
  opened: readonly Opened[],
  models: Models,
  options?: PlanOptions,
): CaptureTargets {
  const trial = withPlaceholders(opened);
  const added = addOpened(start, trial, models, { actor: options?.actor, inOrder: options?.inOrder });
  const standIn = (item: OpenedCapture): OpenedMotion => trial[opened.indexOf(item)] as OpenedMotion;
  const captures = opened.filter((item) => item.kind === 'capture');
  return {
    targets: new Map(captures.map((item) => [item, findActor(added.project, added.targets.get(standIn(item))?.[0])])),
    modelActors: added.project.actors.filter(({ kind }) => kind === 'model'),
    madeFor: (item, actor, motion) => ({
      ...motion,
      origin: item.origin,
      actor: actor?.asset && recipientOf(added, actor.id),
      isGuess: options?.inOrder && added.plan.get(standIn(item))?.isGuess,
    }),
  };
}

/** How many actors with the same model come before this one. */
export function rankAmongTwins(modelActors: readonly Actor[], actor: Actor | undefined): number {
  return Math.max(
    0,
    modelActors.filter(({ asset }) => asset?.hash === actor?.asset?.hash).findIndex(({ id }) => id === actor?.id),
  );
}
