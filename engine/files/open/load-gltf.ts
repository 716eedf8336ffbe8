import { InputError } from '../../../formats/base/message.ts';
import type { Capture } from '../../../formats/capture/capture.ts';
import type { Gltf } from '../../../formats/gltf/container.ts';
import { say } from '../../../formats/gltf/messages.ts';
import { readCapture, targetFinder } from '../../../formats/gltf/read-capture.ts';
import { readNodes } from '../../../formats/gltf/read-nodes.ts';
import { withAncestors } from '../retarget/play-nodes.ts';
import { recognise } from '../retarget/recognise.ts';
import { missingRoles } from '../retarget/roles.ts';
import type { Facts } from './describe-file.ts';
import { openGltfFile } from './gltf-file.ts';
import { type InputFile, orInputError } from './input-file.ts';
import { finishModel, type LoadOptions } from './load-model.ts';
import type { Opened, OpenedCapture } from './opened.ts';
import { captureFacts, openedCapture } from './opened-capture.ts';

/** A skin with fewer moving joints is a prop, unless it is recognised as a body. */
const FEWEST_JOINTS = 15;

type Bytes = Uint8Array<ArrayBuffer>;

/** Judged from the JSON alone, so that a stage opens even if its animations are invalid. */
function whatMoves({ json }: Gltf): Record<'isBody' | 'mayPerform' | 'camera' | 'scenery', boolean> {
  const { nodes, places } = readNodes(json);
  const targetOf = targetFinder(json);
  const targets = json.animations.flatMap(({ channels }) => channels.flatMap(({ target }) => targetOf(target) ?? []));
  const moved = new Set(targets.map(({ node }) => places[node]));
  const moves = (wanted: number[]): boolean => withAncestors({ nodes }, wanted).some((node) => moved.has(node));
  const mapping = recognise({ nodes });
  const isBody = missingRoles(mapping).length === 0 && Object.values(mapping).some((node) => moved.has(node));
  const isSkinned = json.skins.some(
    ({ joints }) => joints.filter((node) => moved.has(places[node])).length >= FEWEST_JOINTS,
  );
  const isOurs = [...moved].some((node) => nodes[node].mmd);
  const all = [...nodes.keys()];
  return {
    isBody: isBody || isOurs,
    mayPerform: isSkinned || targets.some(({ path }) => path === 'weights'),
    camera: moves(all.filter((node) => nodes[node].lens)),
    scenery: moves(all.filter((node) => nodes[node].targets)),
  };
}

/** In a file with no animation, gives the camera one key, so that a static camera can still be imported. */
function withStillCamera(capture: Capture): Capture {
  const node = capture.nodes.findIndex(({ lens }) => lens);
  if (capture.animations.some(({ channels }) => channels.length > 0)) return capture;
  if (node < 0) throw new InputError(say('gltf.nothing'));
  const [times, values] = [Float32Array.of(0), Float32Array.from(capture.nodes[node].translation)];
  const channels = [{ node, path: 'translation', interpolation: 'STEP', times, size: 3, values }] as const;
  return { ...capture, animations: [{ name: '', channels }] };
}

/** An animated body becomes a motion, and its mesh is ignored. Other meshes become a stage, perhaps with a camera. */
export async function loadGltf(file: InputFile, bytes: Bytes, options: LoadOptions): Promise<Opened[]> {
  const opened = await openGltfFile(file, bytes);
  const { gltf } = opened;
  const { isBody, mayPerform, camera, scenery } = whatMoves(gltf);

  async function asMotion(): Promise<OpenedCapture> {
    const { capture, warnings } = await readCapture(gltf);
    return openedCapture(file, { capture: withStillCamera(capture), warnings });
  }

  async function asStage(): Promise<Opened[]> {
    const stage = await orInputError(async () => finishModel(file, bytes, 'accessory', await opened.stage(), options));
    if (stage instanceof InputError && !camera) throw stage;
    const shots = camera ? [{ ...(await asMotion()), onlyCamera: true }] : [];
    if (stage instanceof InputError)
      return shots.map((shot) => ({ ...shot, warnings: [...shot.warnings, stage.reason] }));
    const warnings = stage.warnings.concat(scenery || mayPerform ? say('gltf.stillStage') : []);
    return [{ kind: 'model', name: file.name, asset: { ...stage, warnings } }, ...shots];
  }

  if (isBody || !gltf.json.nodes.some(({ mesh }) => mesh !== undefined)) return [await asMotion()];
  if (!mayPerform) return asStage();
  const stage = await orInputError(asStage);
  return [{ ...(await asMotion()), asStage: stage instanceof InputError ? undefined : stage }];
}

export async function gltfFacts(file: InputFile, bytes: Bytes): Promise<Facts> {
  const { gltf } = await openGltfFile(file, bytes);
  const { meshes, materials, images, skins, cameras, extensionsRequired } = gltf.json;
  const { capture } = await readCapture(gltf);
  return {
    meshes: meshes.length,
    materials: materials.length,
    images: images.length,
    skins: skins.length,
    cameras: cameras.length,
    extensionsRequired,
    ...captureFacts(capture),
  };
}
