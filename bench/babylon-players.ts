import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import 'babylon-mmd/esm/Loader/pmxLoader.js';
import { VmdLoader } from 'babylon-mmd/esm/Loader/vmdLoader.js';
import 'babylon-mmd/esm/Runtime/Animation/mmdRuntimeModelAnimation.js';
import type { IMmdRuntimeBone } from 'babylon-mmd/esm/Runtime/IMmdRuntimeBone.js';
import { MmdRuntime } from 'babylon-mmd/esm/Runtime/mmdRuntime.js';
import { MmdWasmAnimation } from 'babylon-mmd/esm/Runtime/Optimized/Animation/mmdWasmAnimation.js';
import 'babylon-mmd/esm/Runtime/Optimized/Animation/mmdWasmRuntimeModelAnimation.js';
import { MmdWasmInstanceTypeSPR } from 'babylon-mmd/esm/Runtime/Optimized/InstanceType/singlePhysicsRelease.js';
import { GetMmdWasmInstance } from 'babylon-mmd/esm/Runtime/Optimized/mmdWasmInstance.js';
import { MmdWasmRuntime } from 'babylon-mmd/esm/Runtime/Optimized/mmdWasmRuntime.js';
import { MmdWasmPhysics } from 'babylon-mmd/esm/Runtime/Optimized/Physics/mmdWasmPhysics.js';

type Bytes = Uint8Array<ArrayBuffer>;

export interface PeerPlayer {
  pose(frame: number): void;
  readonly bones: readonly IMmdRuntimeBone[];
}

async function load(pmx: Bytes, vmd: Bytes) {
  const scene = new Scene(new NullEngine());
  const options = { pluginExtension: '.pmx', pluginOptions: { mmdmodel: { materialBuilder: null } } };
  const { meshes } = await LoadAssetContainerAsync(pmx, scene, options);
  return { scene, mesh: meshes[0] as Mesh, animation: await new VmdLoader(scene).loadFromBufferAsync('', vmd.buffer) };
}

export async function scriptPlayer(pmx: Bytes, vmd: Bytes): Promise<PeerPlayer> {
  const { scene, mesh, animation } = await load(pmx, vmd);
  const model = new MmdRuntime(scene).createMmdModel(mesh, { buildPhysics: false, materialProxyConstructor: null });
  model.setRuntimeAnimation(model.createRuntimeAnimation(animation));
  return {
    bones: model.runtimeBones,
    pose(frame) {
      model.beforePhysics(frame);
      model.afterPhysics();
    },
  };
}

/** Plays in babylon-mmd's single-threaded WebAssembly runtime. With physics, each pose is one frame later, in two steps as in MMD. */
export async function wasmPlayer(pmx: Bytes, vmd: Bytes, physics: boolean): Promise<PeerPlayer> {
  const type = new MmdWasmInstanceTypeSPR();
  const module = readFileSync(resolve('node_modules/babylon-mmd/esm/Runtime/Optimized/wasm/spr/index_bg.wasm'));
  type.getWasmInstanceInner().initSync({ module });
  const [instance, { scene, mesh, animation }] = [await GetMmdWasmInstance(type, 1), await load(pmx, vmd)];
  const runtime = new MmdWasmRuntime(instance, scene, physics ? new MmdWasmPhysics(scene) : null);
  const model = runtime.createMmdModel(mesh, { buildPhysics: physics, materialProxyConstructor: null });
  model.setRuntimeAnimation(model.createRuntimeAnimation(new MmdWasmAnimation(animation, instance, scene)));
  scene.getEngine().getDeltaTime = () => 1000 / 30;
  await runtime.playAnimation();
  let now = 0;
  return {
    bones: model.runtimeBones,
    pose(frame) {
      runtime.beforePhysics(((frame - now) * 1000) / 30);
      runtime.afterPhysics();
      now = frame;
    },
  };
}
