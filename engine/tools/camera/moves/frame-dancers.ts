import * as z from 'zod/mini';
import { InputError } from '../../../../formats/base/message.ts';
import { removeKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { findActor, type Project, SCENE_CLIP, withTrack } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { frameParam } from '../../../document/schemas.ts';
import { HEIGHTS, PLACES, SIDES, SUBJECT_PARTS, type SubjectFacts } from '../../../document/shot-facts.ts';
import { minus } from '../../../math/vectors.ts';
import { keyOfCamera } from '../../../playback/sampling/scene-keys.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { cameraParentTrack, cameraTrack, shotAt, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import { findBone } from '../../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { defineEdit, type EditState } from '../../edit/define-edit.ts';
import { ON_SHOT } from '../../edit/footprint.ts';
import { setKey } from '../../keys/set-key.ts';
import { anglesFor } from '../framing/angles.ts';
import { withClearSide } from '../framing/clear-side.ts';
import { framedView } from '../framing/framing.ts';
import { aspectOf } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { onStage, type Performance, requirePerformances } from '../framing/performance.ts';
import { factsOfSubject } from '../framing/subject.ts';

export const framingParams = z.object({
  frame: frameParam,
  size: z.enum(SUBJECT_PARTS),
  bone: z.optional(z.string()),
  side: z._default(z.enum(SIDES), 'auto'),
  height: z._default(z.enum(HEIGHTS), 'level'),
  place: z._default(z.enum(PLACES), 'centre'),
  /** By default, every visible dancer. */
  actor: z.optional(z.string()),
  /** Others to film with `actor`. */
  partners: z._default(z.readonly(z.array(z.string())), []),
});

/** The dancers that a framing asks for, posed over the range, and the facts that record them as the subject. */
export function castFor(
  project: Project,
  models: Models,
  range: FrameRange,
  { size: part, bone, actor, partners }: Pick<z.infer<typeof framingParams>, 'size' | 'bone' | 'actor' | 'partners'>,
): { dancers: readonly Performance[]; facts: SubjectFacts } {
  const posing = {
    dancers: actor === undefined ? undefined : [actor, ...partners],
    bone: part === 'bone' ? bone : undefined,
  };
  const dancers = onStage(requirePerformances(project, models, range, posing), range);
  const hasBone = ({ actor: id }: Performance): boolean => {
    const model = modelOf(models, findActor(project, id));
    return model !== undefined && findBone(model, bone ?? '') >= 0;
  };
  if (part === 'bone' && !dancers.some(hasBone)) throw new InputError(say('shot.noBone', { name: bone ?? '' }));
  return { dancers, facts: factsOfSubject({ dancers: dancers.map((dancer) => dancer.actor), part, bone }) };
}

/** Sets a key that frames the dancers on this frame. A static shot that is framed at its start stays static. */
export const frameDancers = defineEdit({
  id: 'camera.frame',
  label: 'Frame one key',
  params: framingParams,
  ...ON_SHOT,
  run(state, given, models) {
    const [{ project }, { frame, size: part, side, height, place }] = [state, given];
    const { dancers, facts } = castFor(project, models, [frame, frame], given);
    const evaluator = new Evaluator(project, models);
    const now = evaluator.camera(frame);
    const angled = { ...now, rotation: anglesFor(dancers, [frame, frame], { ...given, part }, now) };
    const rotation = withClearSide(project, models, dancers, [frame, frame], { ...given, part }, angled);
    const view = framedView(dancers, frame, { part, place }, aspectOf(project), { ...now, rotation });
    const followed = evaluator.followedBy(cameraParentTrack(project), frame)?.position ?? [0, 0, 0];
    const values = Array.from(keyOfCamera(frame, { ...view, target: minus(view.target, followed) }).values);
    const shot = shotAt(shotsOf(project), frame);
    const keys = keysIn(splitAt(cameraTrack(project), shot.first), [[shot.first, shot.last]]);
    const holds = frame === shot.first && keys.values.every((value, at) => value === keys.values[at % 8]);
    const frames = holds ? [...keys.frames.subarray(-1), frame] : [frame];
    const cleared =
      frames[0] > frame + 1
        ? withTrack(project, SCENE_CLIP, removeKeys(cameraTrack(project), [[frame + 1, frames[0] - 1]]))
        : project;
    const keyed = frames.reduce<EditState>(
      (next, at) => setKey.run(next, { clip: SCENE_CLIP, kind: 'camera', frame: at, values, flags: [0] }, models),
      { ...state, project: cleared },
    );
    const framed = { ...facts, angles: { side, height, place }, edited: true, tentative: !holds, intended: undefined };
    const noted = shotsOf(project).map((each) => (each === shot ? { ...each, ...framed } : each));
    return { ...keyed, project: withShotNotes(keyed.project, noted) };
  },
});
