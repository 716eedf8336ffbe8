import { addActor } from '../../engine/document/actors.ts';
import { putKeys } from '../../engine/document/change-keys.ts';
import { columnsOf } from '../../engine/document/columns.ts';
import { assetKey, EMPTY_PROJECT, SCENE_CLIP, withClip } from '../../engine/document/project.ts';
import { NO_SELECTION } from '../../engine/document/selection.ts';
import { emptyTrack, trackId } from '../../engine/document/track.ts';
import { chooseEntries } from '../../engine/files/open/choose-entries.ts';
import { memoryFiles } from '../../engine/files/open/file-set.ts';
import { openScene } from '../../engine/files/open/open-scene.ts';
import { vmdFromClip } from '../../engine/files/vmd/clip-to-vmd.ts';
import { quatAt } from '../../engine/math/transform.ts';
import { vec3At } from '../../engine/math/vectors.ts';
import { Evaluator } from '../../engine/playback/scene/evaluator.ts';
import { runEdit } from '../../engine/tools/registry.ts';
import { encodeCp932 } from '../../formats/text/cp932.ts';
import { bone, tinyModel } from './models.ts';

export const trackWith = (kind, name, keys) => putKeys(emptyTrack(kind, name), columnsOf(kind, keys));
export const clipWith = (...tracks) => ({
  name: '',
  tracks: new Map(tracks.map((each) => [trackId(each.kind, each.name), each])),
});
export const vmdWith = (...tracks) => vmdFromClip(clipWith(...tracks), encodeCp932('テスト'));

/** The quaternion for a rotation in degrees about a unit axis. */
export function turn([x, y, z], degrees) {
  const half = (degrees * Math.PI) / 360;
  return [x * Math.sin(half), y * Math.sin(half), z * Math.sin(half), Math.cos(half)];
}

export const boneKey = (frame, translation = [0, 0, 0], rotation = [0, 0, 0, 1], more = {}) => ({
  frame,
  values: [...translation, ...rotation],
  ...more,
});
export const morphKey = (frame, weight) => ({ frame, values: [weight] });
export const switchKey = (frame, on) => ({ frame, values: [], flags: [Number(on)] });
export const cameraKey = (
  frame,
  { target = [0, 10, 0], rotation = [0, 0, 0], distance = -45, fov = 30, ...more } = {},
) => ({
  frame,
  values: [...target, ...rotation, distance, fov],
  ...more,
});

/** `cast` lists `[model, ...tracks]`. The actors are `actor1`, `actor2` and so on. */
export function sceneWith(cast, ...sceneTracks) {
  let project = withClip(EMPTY_PROJECT, SCENE_CLIP, clipWith(...sceneTracks));
  const models = new Map();
  cast.forEach(([model, ...tracks], index) => {
    const asset = model && { name: `${index}.pmx`, hash: String(index) };
    if (model) models.set(assetKey(asset), { model, warnings: [], textures: [] });
    [project] = addActor(project, { kind: 'model', name: `${index}`, asset }, clipWith(...tracks));
  });
  return { project, models, images: new Map() };
}

export function edited(scene, id, params, selection = NO_SELECTION) {
  return { ...scene, project: runEdit(id, params, { project: scene.project, selection }, scene.models).project };
}

export function boneAt({ project, models }, frame, index, actor = 0) {
  const pose = new Evaluator(project, models).pose(project.actors[actor], frame);
  return { position: vec3At(pose.positions, index * 3), rotation: quatAt(pose.rotations, index * 4) };
}

export const cameraAt = ({ project, models }, frame) => new Evaluator(project, models).camera(frame);

/** The distance between two points, over the length of the first. */
export function gap(a, b) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] - b[at]) ** 2;
  return Math.sqrt(sum);
}

/** The angle between two quaternions in radians, ignoring their signs. */
export const angleBetween = (a, b) =>
  4 *
  Math.asin(
    Math.min(
      gap(a, b),
      gap(
        a,
        b.map((value) => -value),
      ),
    ) / 2,
  );

/** Opens the paths in `open`, by default all, with the others lying beside them. */
export function openBytes(files, open = Object.keys(files), entries = []) {
  const all = memoryFiles(files);
  return openScene(
    open.map((path) => all.find(({ label }) => label === path)),
    { textures: true, choose: chooseEntries(entries) },
  );
}

/** Centre, hip, knee, ankle, and the ankle's IK bone. */
export function legModel(moreBones = []) {
  const knee = { bone: 2, limits: { min: [-Math.PI, 0, 0], max: [(-0.5 * Math.PI) / 180, 0, 0] } };
  const ik = { effector: 3, iterations: 40, limitAngle: 2, links: [knee, { bone: 1 }] };
  return tinyModel({
    bones: [
      bone('センター'),
      bone('左足', { parent: 0, position: [1, 10, 0] }),
      bone('左ひざ', { parent: 1, position: [1, 6, -0.2] }),
      bone('左足首', { parent: 2, position: [1, 1, 0] }),
      bone('左足ＩＫ', { position: [1, 1, 0], ik }),
      ...moreBones,
    ],
  });
}
