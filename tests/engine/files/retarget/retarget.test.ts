import { Matrix4, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { countKeys } from '../../../../engine/document/clip.ts';
import { libraryOf } from '../../../../engine/document/library.ts';
import { clipIdOf, clipOf, lastFrameOfProject, SCENE_CLIP, trackOf } from '../../../../engine/document/project.ts';
import { exportVmd } from '../../../../engine/files/export/export-vmd.ts';
import { chooseEntries } from '../../../../engine/files/open/choose-entries.ts';
import { memoryFiles } from '../../../../engine/files/open/file-set.ts';
import { openScene } from '../../../../engine/files/open/open-scene.ts';
import { rotate, transformAt } from '../../../../engine/math/transform.ts';
import { angleBetween, minus, vec3At } from '../../../../engine/math/vectors.ts';
import { bodyOf } from '../../../../engine/playback/body/body.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';
import { cameraFrame } from '../../../../engine/playback/sampling/camera-frame.ts';
import { cutFrames } from '../../../../engine/playback/scene/cuts.ts';
import { Evaluator } from '../../../../engine/playback/scene/evaluator.ts';
import { findBone } from '../../../../engine/playback/skeleton/bind.ts';
import { limbProblemsOf } from '../../../../engine/tools/contacts/limb-problems.ts';
import { BoneFlag } from '../../../../formats/pmx/model.ts';
import { writePmx } from '../../../../formats/pmx/write-pmx.ts';
import { gltfBuilder } from '../../../formats/fixtures/gltf.ts';
import { fleshed, withArms } from '../../../support/body.ts';
import { corpusBytes, hasCorpus } from '../../../support/corpus.ts';
import { tinyModel, vertexMorph } from '../../../support/models.ts';
import { cameraAt, gap, openBytes, turn } from '../../../support/scenes.ts';
import { inMmd, placeOf, playInThree } from '../../../support/three.ts';
import { isPlanted, JOINTS, WALK_FRAMES, walkAt, walkerBvh, walkerGltf } from '../../../support/walker.ts';
import { walkerFbx } from '../../../support/walker-fbx.ts';

const MORPHS = ['あ', 'まばたき', '笑い', 'own'];
const MODEL = writePmx(
  tinyModel({
    bones: standInModel().bones.map((bone) => ({ ...bone, flags: bone.flags | BoneFlag.tailIsBone })),
    morphs: MORPHS.map((name) => vertexMorph(name, [0], [0, 1, 0])),
  }),
);

/** The motion as it plays after a trip through a VMD. */
async function played(motion, modelBytes = MODEL, options = {}) {
  const opened = await openScene(memoryFiles({ 'm.pmx': modelBytes, motion: Buffer.from(motion) }), {
    choose: chooseEntries([]),
    ...options,
  });
  const scene = await openBytes({ 'm.pmx': modelBytes, 'a.vmd': exportVmd(opened.project, opened.models).bytes });
  const [{ model }] = scene.models.values();
  const evaluator = new Evaluator(scene.project, scene.models);
  const poseAt = (frame) => evaluator.pose(scene.project.actors[0], frame);
  const at = (frame, bone) =>
    vec3At(poseAt(frame).positions, (typeof bone === 'string' ? findBone(model, bone) : bone) * 3);
  return { opened, model, poseAt, at, last: lastFrameOfProject(scene.project) };
}

/** The most, in degrees, that an upper arm, forearm, thigh or shin points off the source's. `#` is the side. */
function worstLimb({ model, poseAt, last }, three, sides, names) {
  const { arms, legs } = bodyOf(model);
  let worst = 0;
  for (let frame = 0; frame <= last; frame++) {
    three.seek(frame);
    const { positions } = poseAt(frame);
    sides.forEach((side, index) => {
      const [{ arm, elbow, wrist }, { hip, knee, ankle }] = [arms[index], legs[index]];
      const ours = [arm, elbow, wrist, hip, knee, ankle].map((bone) => vec3At(positions, bone * 3));
      const theirs = names.split(' ').map((name) => inMmd(placeOf(three.named(name.replace('#', side)))));
      for (const from of [0, 1, 3, 4]) {
        worst = Math.max(worst, angleBetween(minus(ours[from + 1], ours[from]), minus(theirs[from + 1], theirs[from])));
      }
    });
  }
  return (worst * 180) / Math.PI;
}

const WALKER = [['Left', 'Right'], '#Arm #ForeArm #Hand #UpLeg #Leg #Foot'];
const alongItsBone = (name) => {
  const [, , offset = [0, 1, 0]] = JOINTS.find(([, parent]) => parent === name) ?? [];
  return new Quaternion().setFromUnitVectors(new Vector3(1, 0, 0), new Vector3(...offset).normalize());
};

const POSED_FBX = { frameOf: alongItsBone, leftOn: 3 };

let plainWalk: ReturnType<typeof played> | undefined;
const theWalk = () => (plainWalk ??= played(walkerBvh()));

/** As some tools leave a file: its nodes in some pose, and the T-pose only in the skin. */
function leftPosed() {
  const builder = walkerGltf();
  const { nodes } = builder.json;
  const placeAtRest = (name) => {
    const [, parent, offset] = JOINTS.find((joint) => joint[0] === name);
    return new Vector3(...offset).add(parent ? placeAtRest(parent) : new Vector3());
  };
  const inverses = JOINTS.map(([name]) => new Matrix4().makeTranslation(placeAtRest(name).divideScalar(-100)).elements);
  builder.json.skins = [{ joints: [...JOINTS.keys()], inverseBindMatrices: builder.accessor('MAT4', inverses) }];
  nodes[1].rotation = turn([1, 0, 0], 20);
  nodes[6].rotation = turn([0, 1, 0], -60);
  return builder.glb();
}

test('a walk keeps its limbs, plants its feet, travels by leg length and is reduced', async () => {
  const walk = await theWalk();
  expect(worstLimb(walk, await playInThree(walkerBvh()), ...WALKER)).toBeLessThan(5);
  ['左足ＩＫ', '右足ＩＫ'].forEach((goal, side) => {
    for (let frame = 0; frame < WALK_FRAMES; frame++) {
      if (!isPlanted(side, frame)) continue;
      expect(gap(walk.at(frame, goal), walk.at(frame + 1, goal))).toBeLessThan(0.03);
      expect(walk.at(frame, goal)[1]).toBeCloseTo(1.34, 1);
    }
  });
  expect(walk.at(60, '下半身')[2] - walk.at(0, '下半身')[2]).toBeCloseTo((-120 * 9.42) / 86, 0);
  const clip = clipOf(walk.opened.project, clipIdOf(walk.opened.project.actors[0]));
  expect(countKeys(clip)).toBeLessThan((clip.tracks.size * WALK_FRAMES) / 2);
  expect(clip.tracks.has('bone:左手捩')).toBe(true);
});

test.each([
  ['in metres at 120 a second', () => walkerBvh({ space: new Matrix4().makeScale(0.01, 0.01, 0.01), rate: 120 }), 0.06],
  ['with Z up', () => walkerBvh({ space: new Matrix4().makeRotationX(Math.PI / 2) }), 0.06],
  ['facing -Z', () => walkerBvh({ space: new Matrix4().makeRotationY(Math.PI) }), 0.06],
  ['left-handed', () => walkerBvh({ space: new Matrix4().makeScale(1, 1, -1) }), 0.06],
  ['as a GLB', () => walkerGltf().glb(), 0.06],
  ['from a GLB whose nodes were left posed', leftPosed, 0.06],
  ['as an FBX at 60 a second', () => walkerFbx({ rate: 60, start: 7 }).binary(7500), 0.06],
  ['from a skinned FBX left posed', () => walkerFbx({ ...POSED_FBX, isSkinned: true }).binary(), 0.06],
  ['from an FBX with pre-rotations left posed', () => walkerFbx({ ...POSED_FBX, isOriented: true }).text(), 0.06],
  ['from an FBX left posed, with no rest pose', () => walkerFbx(POSED_FBX).binary(), 0.3],
  ['with no rest pose, every bone along its own X', () => walkerBvh({ frameOf: alongItsBone }), 0.3],
])('the walk is the same %s', async (_, file, tolerance) => {
  const [plain, other] = [await theWalk(), await played(file())];
  expect(other.last).toBe(WALK_FRAMES);
  for (const frame of [0, 11, 37, 60]) {
    for (const bone of ['頭', '左手首', '左親指２', '右ひじ', '右ひざ', '左つま先']) {
      expect(gap(other.at(frame, bone), plain.at(frame, bone)), `${bone} on ${frame}`).toBeLessThan(tolerance);
    }
  }
});

test('an FBX at 24 frames a second keeps its limbs', async () => {
  const walk = await played(walkerFbx({ ...POSED_FBX, isOriented: true, rate: 24 }).binary());
  expect(worstLimb(walk, await playInThree(walkerBvh()), ...WALKER)).toBeLessThan(5);
});

test('a walk with no rest pose keeps its heading, and the lean of its back and head', async () => {
  const space = new Matrix4().makeRotationY(0.2);
  const turned = new Quaternion().setFromRotationMatrix(space);
  const file = walkerBvh({ space, frameOf: (name) => alongItsBone(name).multiply(turned) });
  const [plain, other] = [await theWalk(), await played(file)];
  for (const frame of [0, 11, 37]) {
    for (const name of ['下半身', '上半身', '首', '頭']) {
      const [ours, theirs] = [other, plain].map(
        ({ poseAt, model }) => new Quaternion(...transformAt(poseAt(frame), findBone(model, name)).rotation),
      );
      expect(ours.angleTo(turned.clone().invert().multiply(theirs)), `${name} on ${frame}`).toBeLessThan(0.02);
    }
  }
});

test('a pointed foot or a bent wrist in the frame that stands in for a rest pose is not taken off the others', async () => {
  const about = (axis, angle) => new Quaternion().setFromAxisAngle(new Vector3(...axis), angle);
  const turns = { Foot: about([1, 0, 0], 0.7), Hand: about([0, 0, 1], 0.7) };
  const jump = {
    hips: new Vector3(0, 110, 120),
    rotationOf: (name) => turns[name.replace(/Left|Right/, '')] ?? new Quaternion(),
  };
  const poseAt = (frame) => (frame > 56 ? jump : walkAt(frame));
  const [plain, other] = [await theWalk(), await played(walkerBvh({ frameOf: alongItsBone, poseAt }))];
  for (const name of ['左足首', '右足首', '左手首', '右手首']) {
    const [ours, theirs] = [other, plain].map(
      ({ poseAt, model }) => new Quaternion(...transformAt(poseAt(11), findBone(model, name)).rotation),
    );
    expect(ours.angleTo(theirs), name).toBeLessThan(0.05);
  }
});

test('a skeleton that is not recognised says what it lacks', async () => {
  const file = Buffer.from(walkerBvh({ rename: (name) => name.replace('Foot', 'Pied') }));
  await expect(openBytes({ 'a.bvh': file })).rejects.toThrow(/^a.bvh: .*no joint was found for hips, leftUpperLeg/);
});

test('the first animation that is more than a pose goes on the model, and the others into the library', async () => {
  const builder = walkerGltf();
  builder.animate('pose', [[6, 'rotation', [0], [turn([0, 0, 1], 30)]]]);
  builder.json.animations.reverse();
  const { project } = await openBytes({ 'm.pmx': MODEL, 'a.glb': builder.glb() });
  expect(libraryOf(project).map((id) => clipOf(project, id).name)).toEqual(['a.glb: walk', 'a.glb: pose']);
  expect(lastFrameOfProject(project)).toBe(WALK_FRAMES);
});

test("VRM expressions, a mesh's targets and gaze go to the usual morphs and the eyes", async () => {
  const builder = gltfBuilder({ nodes: [{}, {}, {}, {}, { mesh: 0 }] });
  builder.square(1, { targets: [{}, {}] });
  builder.json.meshes[0].extras = { targetNames: ['own', 'Fcl_MTH_A'] };
  const preset = { aa: { node: 0 }, blink: { node: 1 }, happy: { node: 2 } };
  builder.json.extensions = { VRMC_vrm_animation: { expressions: { preset }, lookAt: { node: 3 } } };
  const weight = (node, to) => [
    node,
    'translation',
    [0, 1],
    [
      [0, 0, 0],
      [to, 0, 0],
    ],
  ];
  builder.animate('', [
    ...[weight(0, 1.5), weight(1, 1), weight(2, 0.75)],
    [3, 'rotation', [0, 1], [turn([1, 0, 0], -20), turn([0, 1, 0], 30)]],
    [4, 'weights', [0, 1], [0, 0.4, 0.6, 0]],
  ]);
  const { poseAt, model } = await played(builder.glb());
  expect(gap([...poseAt(0).morphWeights], [0.4, 0, 0, 0])).toBeLessThan(0.02);
  expect(gap([...poseAt(30).morphWeights], [1, 0.25, 0.75, 0.6])).toBeLessThan(0.02);
  const looking = (frame) => rotate(transformAt(poseAt(frame), findBone(model, '両目')).rotation, [0, 0, -1]);
  expect(looking(0)[1], 'up').toBeGreaterThan(0.1);
  expect(looking(30)[0], "to the model's left").toBeGreaterThan(0.2);
});

test('a camera on a turning rig comes in with its view, its cut and its zoom', async () => {
  const builder = gltfBuilder({
    nodes: [{ children: [1] }, { name: 'lens', camera: 0, rotation: turn([0.6, 0, 0.8], -20) }],
    cameras: [{ type: 'perspective', perspective: { yfov: 0.5, znear: 0.1 } }],
  });
  builder.animate('', [
    [0, 'rotation', [0, 1, 2, 3], [0, 100, 200, 300].map((degrees) => turn([0, 1, 0], degrees))],
    [
      1,
      'translation',
      [0, 1.5],
      [
        [0, 1, 3],
        [1, 2, 0.5],
      ],
      'STEP',
    ],
    [undefined, 'pointer', [0, 3], [Math.PI / 6, Math.PI / 3]],
  ]);
  builder.json.animations[0].channels[2].target.extensions = {
    KHR_animation_pointer: { pointer: '/cameras/0/perspective/yfov' },
  };
  const [scene, three] = [await openBytes({ 'a.glb': builder.glb() }), await playInThree(builder.glb())];
  for (let frame = 0; frame <= 90; frame++) {
    three.seek(frame);
    const { elements } = three.named('lens').matrixWorld;
    const { eye, up, forward } = cameraFrame(cameraAt(scene, frame));
    expect(gap(eye, inMmd(elements.slice(12)))).toBeLessThan(0.011);
    expect(
      gap([...up, ...forward], [elements[4], elements[5], -elements[6], -elements[8], -elements[9], elements[10]]),
    ).toBeLessThan(0.002);
  }
  expect([...cutFrames(trackOf(scene.project, SCENE_CLIP, 'camera'))]).toEqual([45]);
  expect([0, 90].map((frame) => cameraAt(scene, frame).fov)).toEqual([30, 60]);
  expect(scene.project.actors).toEqual([]);
});

test('a performer’s hands that meet also meet on a model with broader shoulders', async () => {
  const poseAt = (frame) => {
    const { hips, rotationOf } = walkAt(frame);
    const arms = { LeftArm: -90, RightArm: 90, LeftForeArm: -26, RightForeArm: 26 };
    return {
      hips,
      rotationOf: (name) => (name in arms ? new Quaternion(...turn([0, 1, 0], arms[name])) : rotationOf(name)),
    };
  };
  const [bvh, model] = [walkerBvh({ poseAt }), writePmx(fleshed({ place: withArms(1) }))];
  const apart = ({ at }) => gap(at(30, '左手首'), at(30, '右手首'));
  const [plain, kept] = [await played(bvh, model, { contacts: false }), await played(bvh, model)];
  // The performer's wrists are 10 cm apart, and its legs are 86 cm long to the model's 9.4 units.
  expect(apart(plain)).toBeGreaterThan(2);
  expect(apart(kept)).toBeCloseTo((10.1 * 9.4) / 86, 1);
});

test.skipIf(!hasCorpus)('a capture’s hands are kept out of the body (needs the corpus)', async () => {
  const [bytes, model] = ['other/test_mocapbank.bvh', 'models/初音ミク/初音ミク.pmx'].map(corpusBytes);
  const sunk = async (contacts) => {
    const { project, models } = (await played(bytes, model, { contacts })).opened;
    return limbProblemsOf(project, models, project.actors[0]).some(({ code }) => code === 'limb-inside-body');
  };
  expect([await sunk(false), await sunk(undefined)]).toEqual([true, false]);
});

describe.skipIf(!hasCorpus).each(['初音ミク/初音ミク.pmx', 'gene/Gene_light.pmx'])('on %s', (path) => {
  test.each([
    ['Silly Dancing.glb', ['mixamorig:Left', 'mixamorig:Right'], WALKER[1]],
    ['idle_loop.vrma', ['l', 'r'], '#_up_arm #_low_arm #_hand #_up_leg #_low_leg #_foot'],
    ['test_mocapbank.bvh', WALKER[0], '#Shoulder #Elbow #Wrist #Hip #Knee #Ankle'],
    ['Rumba Dancing.fbx', ['mixamorig:Left', 'mixamorig:Right'], WALKER[1]],
  ])('%s keeps its limbs within 5 degrees, and a foot on the floor', async (name, sides, names) => {
    const bytes = corpusBytes(`other/${name}`);
    // This performer's clasped hands would sink into the skirt, so by default they are moved by more.
    const motion = await played(bytes, corpusBytes(`models/${path}`), { contacts: name !== 'test_mocapbank.bvh' });
    const three = await playInThree(name.endsWith('.bvh') ? Buffer.from(bytes).toString() : bytes);
    expect(worstLimb(motion, three, sides, names)).toBeLessThan(5);
    const soles = bodyOf(motion.model).legs.flatMap(({ ankle, toe }) => [ankle, toe]);
    for (let frame = 0; frame <= motion.last; frame++) {
      const lowest = Math.min(...soles.map((bone) => motion.at(frame, bone)[1] - motion.model.bones[bone].position[1]));
      expect(Math.abs(lowest)).toBeLessThan(0.05);
    }
  });

  test('Run_Start_R180.fbx, which has no rest pose, keeps its limbs within 5 degrees', async () => {
    const bytes = corpusBytes('other/Run_Start_R180.fbx');
    const [motion, three] = [await played(bytes, corpusBytes(`models/${path}`)), await playInThree(bytes)];
    expect(worstLimb(motion, three, ['l', 'r'], 'upperarm_# lowerarm_# hand_# thigh_# calf_# foot_#')).toBeLessThan(5);
  });
});
