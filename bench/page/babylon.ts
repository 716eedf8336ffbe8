import { Engine } from '@babylonjs/core/Engines/engine.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import 'babylon-mmd/esm/Loader/mmdOutlineRenderer.js';
import { MmdStandardMaterialBuilder } from 'babylon-mmd/esm/Loader/mmdStandardMaterialBuilder.js';
import 'babylon-mmd/esm/Loader/pmdLoader.js';
import 'babylon-mmd/esm/Loader/pmxLoader.js';
import { SdefInjector } from 'babylon-mmd/esm/Loader/sdefInjector.js';
import { VmdLoader } from 'babylon-mmd/esm/Loader/vmdLoader.js';
import 'babylon-mmd/esm/Runtime/Animation/mmdRuntimeModelAnimation.js';
import { MmdCamera } from 'babylon-mmd/esm/Runtime/mmdCamera.js';
import { MmdRuntime } from 'babylon-mmd/esm/Runtime/mmdRuntime.js';
import { MmdStandardMaterialProxy } from 'babylon-mmd/esm/Runtime/mmdStandardMaterialProxy.js';
import { type Dancer, fetchBytes, type Side } from './side.ts';

export const babylon: Side = async (canvas) => {
  const engine = new Engine(canvas, true);
  SdefInjector.OverrideEngineCreateEffect(engine);
  const scene = new Scene(engine);
  scene.activeCamera = new MmdCamera('', new Vector3(0, 10, 0), scene);
  new DirectionalLight('', new Vector3(-0.5, -1, 0.5), scene).intensity = 0.6;
  const runtime = new MmdRuntime(scene);

  async function load({ model: path, motion }: Dancer) {
    const pluginOptions = { mmdmodel: { materialBuilder: new MmdStandardMaterialBuilder() } };
    const [container, animation] = await Promise.all([
      LoadAssetContainerAsync(`/files/${path}`, scene, { pluginOptions }),
      fetchBytes(motion).then(({ buffer }) => new VmdLoader(scene).loadFromBufferAsync('', buffer)),
    ]);
    container.addAllToScene();
    // Babylon.js culls by the rest pose's bounds, and would skip dancers that Butai draws.
    for (const mesh of container.meshes) mesh.alwaysSelectAsActiveMesh = true;
    const model = runtime.createMmdModel(container.meshes[0] as Mesh, {
      buildPhysics: false,
      materialProxyConstructor: MmdStandardMaterialProxy,
    });
    model.setRuntimeAnimation(model.createRuntimeAnimation(animation));
    return model;
  }

  return async (dancers) => {
    const models = await Promise.all(dancers.map(load));
    await scene.whenReadyAsync();
    return {
      draw(frame) {
        engine.beginFrame();
        for (const model of models) {
          model.beforePhysics(frame);
          model.afterPhysics();
        }
        scene.render();
        engine.endFrame();
      },
      finish: () => engine.readPixels(0, 0, 1, 1),
      head: () => [...(models[0].runtimeBones.find(({ name }) => name === '頭')?.worldMatrix.subarray(12, 15) ?? [])],
    };
  };
};
