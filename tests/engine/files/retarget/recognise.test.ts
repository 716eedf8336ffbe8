import { expect, test } from 'vitest';
import { correctionsOf, mappingFor, skeletonKey } from '../../../../engine/files/retarget/kept-mappings.ts';
import { recognise } from '../../../../engine/files/retarget/recognise.ts';
import { standInModel } from '../../../../engine/playback/body/stand-in.ts';

/** Each chain is `parent>child>…`, and `#` stands for each of the two sides. */
function skeleton(sides, ...chains) {
  const nodes = [];
  for (const chain of chains.flatMap((each) =>
    each.includes('#') ? sides.map((side) => each.replaceAll('#', side)) : each,
  )) {
    let parent = -1;
    for (const name of chain.split('>')) {
      const known = nodes.findIndex((node) => node.name === name);
      parent = known >= 0 ? known : nodes.push({ name, parent }) - 1;
    }
  }
  return { nodes };
}

const SHOWN = [
  'hips',
  'spine',
  'upperChest',
  'neck',
  'head',
  'rightShoulder',
  'rightUpperArm',
  'rightLowerArm',
  'rightHand',
  'rightIndexProximal',
  'rightUpperLeg',
  'rightLowerLeg',
  'rightFoot',
  'rightToes',
];
const shown = (capture, mapping = recognise(capture)) =>
  SHOWN.map((role) => capture.nodes[mapping[role]]?.name ?? '-').join(',');

const MIXAMO = skeleton(
  ['m:Left', 'm:Right'],
  'Armature>m:Hips>m:Spine>m:Spine1>m:Spine2>m:Neck>m:Head>m:HeadTop_End',
  'm:Spine2>#Shoulder>#Arm>#ForeArm>#Hand>#HandIndex1>#HandIndex2>#HandIndex3>#HandIndex4',
  'm:Hips>#UpLeg>#Leg>#Foot>#ToeBase>#Toe_End',
);

test.each([
  [
    'Mixamo',
    MIXAMO,
    'm:Hips,m:Spine,m:Spine2,m:Neck,m:Head,m:RightShoulder,m:RightArm,m:RightForeArm,m:RightHand,m:RightHandIndex1,m:RightUpLeg,m:RightLeg,m:RightFoot,m:RightToeBase',
  ],
  [
    'CMU',
    skeleton(
      ['l', 'r'],
      'root>lowerback>upperback>thorax>lowerneck>upperneck>head',
      'thorax>#clavicle>#humerus>#radius>#wrist>#hand>#fingers',
      'root>#hipjoint>#femur>#tibia>#foot>#toes',
    ),
    'root,lowerback,thorax,lowerneck,head,rclavicle,rhumerus,rradius,rwrist,-,rfemur,rtibia,rfoot,rtoes',
  ],
  [
    'Poser and Daz',
    skeleton(
      ['l', 'r'],
      'hip>abdomen>chest>neck>head',
      'chest>#Collar>#ShldrBend>#ShldrTwist>#ForearmBend>#ForearmTwist>#Hand>#Carpal1>#Index1>#Index2',
      'hip>#Buttock>#Thigh>#Shin>#Foot',
    ),
    'hip,abdomen,chest,neck,head,rCollar,rShldrBend,rForearmBend,rHand,rIndex1,rThigh,rShin,rFoot,-',
  ],
  [
    'Unreal',
    skeleton(
      ['l', 'r'],
      'root>ik_foot_root>ik_foot_#',
      'root>ik_hand_#',
      'root>pelvis>spine_01>spine_02>spine_03>neck_01>head',
      'spine_03>clavicle_#>upperarm_#>lowerarm_#>hand_#>index_metacarpal_#>index_01_#>index_02_#',
      'pelvis>thigh_#>calf_#>foot_#>ball_#',
    ),
    'pelvis,spine_01,spine_03,neck_01,head,clavicle_r,upperarm_r,lowerarm_r,hand_r,index_01_r,thigh_r,calf_r,foot_r,ball_r',
  ],
  [
    '3ds Max',
    skeleton(
      ['Bip01 L', 'Bip01 R'],
      'Bip01>Bip01 Footsteps',
      'Bip01>Bip01 Pelvis>Bip01 Spine>Bip01 Spine1>Bip01 Neck>Bip01 Head',
      'Bip01 Neck># Clavicle># UpperArm># Forearm># Hand># Finger1># Finger11',
      'Bip01 Spine># Thigh># Calf># Foot># Toe0',
    ),
    'Bip01 Pelvis,Bip01 Spine,Bip01 Spine1,Bip01 Neck,Bip01 Head,Bip01 R Clavicle,Bip01 R UpperArm,Bip01 R Forearm,Bip01 R Hand,Bip01 R Finger1,Bip01 R Thigh,Bip01 R Calf,Bip01 R Foot,Bip01 R Toe0',
  ],
  [
    '3ds Max, with three digits',
    skeleton(
      ['Bip001 L', 'Bip001 R'],
      'Bip001 Pelvis>Bip001 Spine>Bip001 Neck>Bip001 Head',
      'Bip001 Spine># UpperArm># Forearm># ForeTwist># Hand',
      'Bip001 Pelvis># Thigh># Calf># Foot',
    ),
    'Bip001 Pelvis,Bip001 Spine,-,Bip001 Neck,Bip001 Head,-,Bip001 R UpperArm,Bip001 R Forearm,Bip001 R Hand,-,Bip001 R Thigh,Bip001 R Calf,Bip001 R Foot,-',
  ],
  [
    'SMPL',
    skeleton(
      ['L', 'R'],
      'Pelvis>Spine1>Spine2>Spine3>Neck>Head',
      'Spine3>#_Collar>#_Shoulder>#_Elbow>#_Wrist>#_Hand',
      'Pelvis>#_Hip>#_Knee>#_Ankle>#_Foot',
    ),
    'Pelvis,Spine1,Spine3,Neck,Head,R_Collar,R_Shoulder,R_Elbow,R_Wrist,-,R_Hip,R_Knee,R_Ankle,R_Foot',
  ],
  [
    'Rigify',
    skeleton(
      ['L', 'R'],
      'spine>spine.001>spine.002>spine.003>spine.004>spine.005>spine.006',
      'spine.003>shoulder.#>upper_arm.#>upper_arm.#.001>forearm.#>forearm.#.001>hand.#>palm.01.#>f_index.01.#>f_index.02.#',
      'spine>thigh.#>thigh.#.001>shin.#>foot.#>toe.#',
    ),
    'spine,spine.001,spine.003,spine.004,spine.006,shoulder.R,upper_arm.R,forearm.R,hand.R,f_index.01.R,thigh.R,shin.R,foot.R,toe.R',
  ],
  [
    'Sketchfab, which numbers every joint',
    skeleton(
      ['Left', 'Right'],
      '_rootJoint>Hips_01>Spine_02>Spine1_03>Neck_04>Head_05',
      'Spine1_03>#Shoulder_06>#Arm_07>#ForeArm_08>#Hand_09>#HandIndex1_010>#HandIndex2_011',
      'Hips_01>#UpLeg_012>#Leg_00>#Foot_013',
    ),
    'Hips_01,Spine_02,Spine1_03,Neck_04,Head_05,RightShoulder_06,RightArm_07,RightForeArm_08,RightHand_09,RightHandIndex1_010,RightUpLeg_012,RightLeg_00,RightFoot_013,-',
  ],
  [
    'MMD',
    { nodes: standInModel().bones },
    '下半身,上半身,上半身2,首,頭,右肩,右腕,右ひじ,右手首,右人指１,右足,右ひざ,右足首,右つま先',
  ],
])('%s', (_, capture, expected) => {
  expect(shown(capture)).toBe(expected);
});

test('corrections are kept by name, for any file with the same joints', () => {
  const { neck, head: _, ...rest } = recognise(MIXAMO);
  const kept = { [skeletonKey(MIXAMO)]: correctionsOf(MIXAMO, { ...rest, head: neck }) };
  expect(Object.values(kept)).toEqual([{ neck: null, head: 'm:Neck' }]);
  const other = {
    nodes: [{ name: 'Take 2', parent: -1 }, ...MIXAMO.nodes.slice(1), { name: 'Body', parent: 0, targets: [] }],
  };
  expect(shown(other, mappingFor(other, kept))).toContain('m:Spine2,-,m:Neck,');
});
