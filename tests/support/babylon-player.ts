import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
// By path, so that a bundler takes them in: their own imports have no extensions, which Node cannot load.
import '../../node_modules/babylon-mmd/esm/Loader/pmxLoader.js';
import { VmdLoader } from '../../node_modules/babylon-mmd/esm/Loader/vmdLoader.js';
import '../../node_modules/babylon-mmd/esm/Runtime/Animation/mmdRuntimeCameraAnimation.js';
import '../../node_modules/babylon-mmd/esm/Runtime/Animation/mmdRuntimeModelAnimation.js';
import { MmdCamera } from '../../node_modules/babylon-mmd/esm/Runtime/mmdCamera.js';
import { MmdRuntime } from '../../node_modules/babylon-mmd/esm/Runtime/mmdRuntime.js';

Logger.LogLevels = Logger.ErrorLogLevel;

const loadVmd = (scene, vmd) => new VmdLoader(scene).loadFromBufferAsync('', new Uint8Array(vmd).buffer);

/** Plays a VMD on a PMX in babylon-mmd's JavaScript runtime, without physics. Bones are given in world space, by name. */
export async function babylonPlayer(pmx, vmd) {
  const scene = new Scene(new NullEngine());
  const options = { pluginExtension: '.pmx', pluginOptions: { mmdmodel: { materialBuilder: null } } };
  const { meshes } = await LoadAssetContainerAsync(new Uint8Array(pmx), scene, options);
  const model = new MmdRuntime(scene).createMmdModel(meshes[0], {
    buildPhysics: false,
    materialProxyConstructor: null,
  });
  model.setRuntimeAnimation(model.createRuntimeAnimation(await loadVmd(scene, vmd)));
  const byName = new Map(model.runtimeBones.map((bone) => [bone.name, bone]));
  return (frame) => {
    model.beforePhysics(frame);
    model.afterPhysics();
    return {
      bones: new Map(model.runtimeBones.map(({ name, worldMatrix }) => [name, [...worldMatrix.subarray(12, 15)]])),
      rotation: (name) => Quaternion.FromRotationMatrix({ m: byName.get(name).worldMatrix }).asArray(),
      morph: (name) => model.morph.getMorphWeight(name),
      /** The weight that is drawn, which includes what group morphs add. */
      vertexMorph: (name) => model.morph.morphs.find((morph) => morph.name === name).elements[0].influence,
    };
  };
}

/** Plays a camera VMD in babylon-mmd. `rotation` is in radians and `fov` in degrees, as in the file. */
export async function babylonCamera(vmd) {
  const scene = new Scene(new NullEngine());
  const camera = new MmdCamera('', undefined, scene);
  camera.setRuntimeAnimation(camera.createRuntimeAnimation(await loadVmd(scene, vmd)));
  return (frame) => {
    camera.animate(frame);
    const world = camera.getViewMatrix(true).clone().invert().m;
    return {
      target: camera.target.asArray(),
      rotation: camera.rotation.asArray(),
      distance: camera.distance,
      fov: (camera.fov * 180) / Math.PI,
      eye: [...world.slice(12, 15)],
      up: [...world.slice(4, 7)],
    };
  };
}
