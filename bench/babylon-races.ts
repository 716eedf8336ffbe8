import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { PmxReader } from 'babylon-mmd/esm/Loader/Parser/pmxReader.js';
import 'babylon-mmd/esm/Loader/pmxLoader.js';
import { VmdLoader } from 'babylon-mmd/esm/Loader/vmdLoader.js';
import 'babylon-mmd/esm/Runtime/Animation/mmdRuntimeModelAnimation.js';
import { MmdRuntime } from 'babylon-mmd/esm/Runtime/mmdRuntime.js';
import { Evaluator } from '../engine/animation/evaluator.ts';
import { addActor } from '../engine/document/actors.ts';
import { assetKey, EMPTY_PROJECT } from '../engine/document/project.ts';
import { clipsFromVmd } from '../engine/io/vmd-to-clips.ts';
import { readPmx } from '../formats/pmx/read-pmx.ts';
import { readVmd } from '../formats/vmd/read-vmd.ts';
import type { Race } from './race.ts';

const FRAMES = 1000;
const peerName = 'babylon-mmd';

async function poseRace(scene: Scene, pmx: Uint8Array<ArrayBuffer>, vmd: Uint8Array<ArrayBuffer>): Promise<Race> {
  const asset = { name: 'reze.pmx', hash: '' };
  const [project, actor] = addActor(
    EMPTY_PROJECT,
    { kind: 'model', name: '', asset },
    clipsFromVmd(readVmd(vmd).vmd).model,
  );
  const evaluator = new Evaluator(project, new Map([[assetKey(asset), readPmx(pmx)]]));

  const options = { pluginExtension: '.pmx', pluginOptions: { mmdmodel: { materialBuilder: null } } };
  const { meshes } = await LoadAssetContainerAsync(pmx, scene, options);
  const model = new MmdRuntime(scene).createMmdModel(meshes[0] as Mesh, {
    buildPhysics: false,
    materialProxyConstructor: null,
  });
  model.setRuntimeAnimation(
    model.createRuntimeAnimation(await new VmdLoader(scene).loadFromBufferAsync('', vmd.buffer)),
  );

  const play = (pose: (frame: number) => void) => (): void => {
    for (let step = 0; step < FRAMES; step++) pose(300 + step / 2);
  };
  const peer = play((frame) => {
    model.beforePhysics(frame);
    model.afterPhysics();
  });
  return {
    name: `pose ${FRAMES} frames`,
    peerName,
    goal: 3,
    ours: play((frame) => evaluator.pose(actor, frame)),
    peer,
  };
}

export async function babylonRaces(corpus: string): Promise<Race[]> {
  const [pmx, vmd] = ['models/reze/reze.pmx', 'motions/Classic.vmd'].map(
    (path) => new Uint8Array(readFileSync(join(corpus, path))),
  );
  const scene = new Scene(new NullEngine());
  return [
    {
      name: 'read Classic.vmd into tracks',
      peerName,
      goal: 5,
      ours: () => clipsFromVmd(readVmd(vmd).vmd),
      peer: () => new VmdLoader(scene).loadFromBufferAsync('', vmd.buffer),
    },
    {
      name: 'read reze.pmx',
      peerName,
      goal: 3,
      ours: () => readPmx(pmx),
      peer: () => PmxReader.ParseAsync(pmx.buffer),
    },
    await poseRace(scene, pmx, vmd),
  ];
}
