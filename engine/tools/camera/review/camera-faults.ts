import type { Problem } from '../../../document/problem.ts';
import type { Project } from '../../../document/project.ts';
import { type FrameRange, uniteRanges } from '../../../document/ranges.ts';
import { type FaultCode, namedDancers } from '../../../document/shot-facts.ts';
import { hasCamera, type Shot } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { isInsideBody, isUnderFloor } from '../framing/faults.ts';
import { inferSubject, lookAt } from '../framing/infer-subject.ts';
import { deserted, lostFaces, lostSubject, runsOf, slicedFaces } from '../framing/lost-frames.ts';
import { say } from '../framing/messages.ts';
import { isDetail } from '../framing/spots.ts';
import { knownSubject, type Subject } from '../framing/subject.ts';
import { type FilmedShot, filmedShots, type PoseCache } from './footage.ts';

export interface Fault {
  readonly code: FaultCode;
  readonly range: FrameRange;
}

export interface ShotReview {
  readonly shot: Shot;
  readonly subject: Subject;
  /** Includes the faults that are marked as intended. */
  readonly faults: readonly Fault[];
}

function reviewOf({ shot, played, framed, judged, original }: FilmedShot): ShotReview {
  const { first, dancers, lenses } = played;
  const ids = dancers.map(({ actor }) => actor);
  const known = knownSubject(shot, ids);
  const subject =
    known ?? (ids.length > 0 ? inferSubject(shot, lookAt(framed), original && lookAt(original)) : { dancers: [] });
  const isRevealed = judged.first > first;
  const crops = known?.part
    ? lostSubject(
        { ...judged, dancers: dancers.filter(({ actor }) => known.dancers.includes(actor)) },
        isRevealed ? 'face' : known.part,
      )
    : uniteRanges(original ? lostFaces(judged, original, original.isBorrowed) : [], slicedFaces(judged));
  const absences =
    shot.dancer && shot.size && !shot.tentative ? deserted(judged, namedDancers(shot, ids) ?? [], shot.size) : [];
  const inBody = lenses.map((lens, step) => isInsideBody(lens, dancers, first + step));
  const faults = [
    ...uniteRanges(crops, absences).map((range): Fault => ({ code: 'subject-cropped', range })),
    ...runsOf(lenses.map(isUnderFloor), first).map((range): Fault => ({ code: 'under-floor', range })),
    ...runsOf(inBody, first).map((range): Fault => ({ code: 'inside-body', range })),
  ];
  return { shot, subject, faults };
}

/** Each shot's subject and faults. */
export function reviewShots(project: Project, models: Models, cache: PoseCache = new Map()): ShotReview[] {
  return hasCamera(project) ? filmedShots(project, models, cache).map(reviewOf) : [];
}

/** One problem for each kind of fault in a shot, at its first frame. One that is intended is `harmless`. */
export function cameraProblems(reviews: readonly ShotReview[]): Problem[] {
  return reviews.flatMap(({ shot, subject: { part, bone = '' }, faults }) =>
    faults
      .filter(({ code }, index) => faults[index - 1]?.code !== code)
      .map(({ code, range }) => {
        const lost = isDetail(part) && part === shot.size && !shot.tentative ? part : 'face';
        const id = code === 'under-floor' ? 'shot.underFloor' : code === 'inside-body' ? 'shot.insideBody' : undefined;
        return {
          code,
          message: say(id ?? `shot.loses.${lost}`, { shot: shot.index + 1, bone }),
          frame: range[0],
          ...(shot.name ? { name: shot.name } : {}),
          ...(shot.intended?.includes(code) ? { harmless: true } : {}),
        };
      }),
  );
}
