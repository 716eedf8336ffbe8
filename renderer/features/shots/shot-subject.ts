import type { ActorId } from '../../../engine/document/project.ts';
import type { ShotAngles } from '../../../engine/document/shot-facts.ts';
import type { Shot } from '../../../engine/playback/scene/shots.ts';
import { knownSubject, type Subject, subjectOf } from '../../../engine/tools/camera/framing/subject.ts';
import { withoutMoves } from '../../../engine/tools/camera/moves/restack.ts';
import type { ShotReview } from '../../../engine/tools/camera/review/camera-faults.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { history } from '../../editor/state/editor.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { t } from './messages.ts';
import { useShotSettings } from './shot-state.ts';

export function reviewOf({ index, first }: Shot): ShotReview | undefined {
  const review = useShotReviews.getState().reviews[index];
  return review?.shot.first === first ? review : undefined;
}

/** A shot's subject, for showing. One that has to be inferred lags a little behind the document. */
export function shownSubject(shot: Shot): Subject | undefined {
  const ids = dancers().map(({ id }) => id);
  return knownSubject(shot, ids) ?? reviewOf(shot)?.subject;
}

/** A shot's subject as the document has it now, for an edit. It is that of the framing under the shot's moves. */
export function currentSubject(shot: Shot): Subject {
  return subjectOf(withoutMoves(history.committed.project, shot), useAssets.getState().models, shot);
}

export function partName({ part, bone = '' }: Pick<Subject, 'part' | 'bone'>): string {
  return part === 'bone' ? bothNames('bone', { name: bone }) : part ? t(`shots.${part}`) : '';
}

export function whoParams([actor, ...partners]: readonly ActorId[]): { actor: ActorId; partners: ActorId[] } {
  return { actor, partners };
}

export function anglesOf({ angles }: Shot): ShotAngles {
  const { frameSide: side, frameHeight: height } = useShotSettings.getState();
  return angles ?? { side, height, place: 'centre' };
}

export function framingOf(subject: Subject, angles: ShotAngles, frame: number): EditParams<'shots.frame'> {
  return { frame, size: subject.part ?? 'full', bone: subject.bone, ...angles, ...whoParams(subject.dancers) };
}
