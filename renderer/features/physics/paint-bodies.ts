import { scaleOf } from '../../../engine/document/project.ts';
import { viewProjection } from '../../../engine/gpu/projection.ts';
import { composeInto, loadRigid, RIGID, rotateVector } from '../../../engine/math/rigid.ts';
import { add } from '../../../engine/math/vectors.ts';
import { physicsRigOf } from '../../../engine/playback/rigid-bodies/physics-rig.ts';
import type { ActorPlayer } from '../../../engine/playback/sampling/actor-player.ts';
import { Switch } from '../../../engine/playback/sampling/physics-switches.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BodyMode } from '../../../formats/pmx/model.ts';
import { clock } from '../../editor/state/clock.ts';
import { picturedProject } from '../../editor/state/previewed.ts';
import { shownEvaluator, type ViewMode, viewCamera } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { outlineOf } from './body-outlines.ts';

/** By `BodyMode`. A body whose physics is off has the colour of those that follow their bones. */
const BODY_COLORS = ['#1fa94a', '#f0342f', '#e08a00'];
const JOINT = { color: '#2f6bff', side: 4 };

const place = new Float64Array(RIGID);
const point = new Float64Array(3);
const pixel = { x: 0, y: 0 };

/** Projects a point in the local space of `place` into `pixel`. Returns false if it is behind the camera. */
type Projector = (local: Vec3) => boolean;

function projectorFor({ width, height }: Size, mode: ViewMode, scale: number): Projector {
  const m = viewProjection(viewCamera(mode), width / height);
  return (local) => {
    point.set(local);
    rotateVector(point, 0, place, 3);
    const [x, y, z] = [(point[0] + place[0]) * scale, (point[1] + place[1]) * scale, (point[2] + place[2]) * scale];
    const w = m[3] * x + m[7] * y + m[11] * z + m[15];
    pixel.x = ((1 + (m[0] * x + m[4] * y + m[8] * z + m[12]) / w) * width) / 2;
    pixel.y = ((1 - (m[1] * x + m[5] * y + m[9] * z + m[13]) / w) * height) / 2;
    return w > 0.1;
  };
}

/** Bodies are placed from their bones' poses, so a simulated body with no bone is not drawn. */
function paintModel(context: CanvasRenderingContext2D, project: Projector, { model, skeleton }: ActorPlayer): void {
  const { bodies, joints, onBone } = physicsRigOf(model);
  const paths = BODY_COLORS.map(() => new Path2D());
  bodies.forEach((body, index) => {
    if (body.bone < 0 && body.mode !== BodyMode.follows) return;
    const path = paths[skeleton.simulated[body.bone] === Switch.on ? body.mode : BodyMode.follows];
    loadRigid(place, skeleton, body.bone < 0 ? model.bones.length : body.bone);
    composeInto(place, place, 0, onBone, index * RIGID);
    for (const loop of outlineOf(body)) {
      let drawing = false;
      for (let at = 0; at <= loop.length; at++) {
        const shows = project(loop[at % loop.length]);
        if (shows && drawing) path.lineTo(pixel.x, pixel.y);
        else if (shows) path.moveTo(pixel.x, pixel.y);
        drawing = shows;
      }
    }
  });
  paths.forEach((path, mode) => {
    context.strokeStyle = BODY_COLORS[mode];
    context.stroke(path);
  });
  context.fillStyle = JOINT.color;
  for (const { bodyA, bodyB, position } of joints) {
    const bone = bodies[bodyB].bone < 0 ? bodies[bodyA].bone : bodies[bodyB].bone;
    if (bone < 0) continue;
    loadRigid(place, skeleton, bone);
    if (project(add(position, model.bones[bone].position, -1)))
      context.fillRect(pixel.x - JOINT.side / 2, pixel.y - JOINT.side / 2, JOINT.side, JOINT.side);
  }
}

export function paintBodies(context: CanvasRenderingContext2D, size: Size, mode: ViewMode): void {
  for (const actor of picturedProject().actors) {
    const project = projectorFor(size, mode, scaleOf(actor));
    const player = actor.kind === 'model' ? shownEvaluator().play(actor, clock.frame) : undefined;
    if (player?.skeleton.pose.visible) paintModel(context, project, player);
  }
}
