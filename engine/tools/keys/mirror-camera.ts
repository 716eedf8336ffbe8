import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import type { Actor, Project } from '../../document/project.ts';
import { mean } from '../../math/numbers.ts';
import { aboutAxis } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { add, minus, ORIGIN, vec3At, Y } from '../../math/vectors.ts';
import { outsideParentAt } from '../../playback/scene/evaluator.ts';
import { cameraParentTrack, type Shot, shotAt, shotsOf } from '../../playback/scene/shots.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { dancersOf } from '../camera/framing/performance.ts';
import { subjectOf } from '../camera/framing/subject.ts';

/** The floor line about which dancers are mirrored in place: through their mean origin, along their mean facing. */
function axisOf(dancers: readonly Actor[]): { origin: Vec3; yaw: number } {
  const origin = dancers.reduce<Vec3>((sum, { placement }) => add(sum, placement.position, 1 / dancers.length), ORIGIN);
  return { origin, yaw: mean(dancers.map(({ placement }) => placement.rotation[1])) };
}

/** Corrects camera keys that were mirrored about the stage's centre, so each shot is mirrored about its dancers. */
export function aboutTheDancers(project: Project, models: Models, keys: KeyColumns): KeyColumns {
  const dancers = dancersOf(project, models);
  if (dancers.every(({ placement: { position, rotation } }) => position[0] === 0 && rotation[1] === 0)) return keys;
  const [shots, parent, values] = [shotsOf(project), cameraParentTrack(project), keys.values.slice()];
  const axes = new Map<Shot, ReturnType<typeof axisOf>>();
  keys.frames.forEach((frame, key) => {
    const shot = shotAt(shots, frame);
    const subject = axes.has(shot) ? undefined : subjectOf(project, models, shot).dancers;
    const { origin, yaw } = axes.get(shot) ?? axisOf(dancers.filter(({ id }) => subject?.includes(id)));
    axes.set(shot, { origin, yaw });
    const [x, y, z] = outsideParentAt(project, parent, frame) ? ORIGIN : origin;
    const rotated = rotate(aboutAxis(Y, 2 * yaw), minus(vec3At(values, key * 8), [-x, y, z]));
    values.set(add(rotated, [x, y, z]), key * 8);
    values[key * 8 + 4] -= 2 * yaw;
  });
  return { ...keys, values };
}
