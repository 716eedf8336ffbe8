import { AnimationMixer, Group, LoopOnce, Texture, Vector3 } from 'three';
import { BVHLoader } from 'three/examples/jsm/loaders/BVHLoader.js';
import { FBXLoader } from 'three/examples/jsm/loaders/FBXLoader.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';

function player(root, clip) {
  const mixer = new AnimationMixer(root);
  const action = clip && Object.assign(mixer.clipAction(clip).setLoop(LoopOnce), { clampWhenFinished: true });
  return {
    root,
    seek(frame) {
      action?.reset().play();
      mixer.setTime(frame / 30);
      root.updateMatrixWorld(true);
    },
    named(name) {
      const found = [];
      root.traverse(
        (node) => (node.userData.name ?? node.userData.originalName ?? node.name) === name && found.push(node),
      );
      return found[0];
    },
  };
}

/** A second opinion on a GLB, a BVH or a binary FBX file. Pictures are not decoded. */
export async function playInThree(file: Uint8Array | string) {
  if (typeof file === 'string') {
    const { skeleton, clip } = new BVHLoader().parse(file);
    return player(new Group().add(skeleton.bones[0]), clip);
  }
  if (file[0] === 'K'.charCodeAt(0)) {
    const root = new FBXLoader().parse(new Uint8Array(file).buffer, '');
    return player(root, root.animations.at(-1));
  }
  const loader = new GLTFLoader().register(() => ({ name: 'blank', loadTexture: async () => new Texture() }));
  const { scene, animations } = await loader.parseAsync(new Uint8Array(file).buffer, '');
  return player(scene, animations.at(-1));
}

export const placeOf = (node) => node.getWorldPosition(new Vector3()).toArray();
/** Converts from right-handed metres to MMD's left-handed units. */
export const inMmd = ([x, y, z]) => [x / 0.08, y / 0.08, -z / 0.08];
