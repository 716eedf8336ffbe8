import type { FBXNode } from '@babylonjs/loaders/FBX/types/fbxTypes.js';
import { checkCurve, columnsOf, ticksPerSecond } from './curves.ts';
import { type FbxObject, type FbxScene, nameOf, numberOf } from './scene.ts';

/** The properties that are played, each with the names of its components. A layer's own is its weight. */
const COMPONENTS = new Map<string, readonly string[]>([
  ...['Lcl Translation', 'Lcl Rotation', 'Lcl Scaling'].map((name) => [name, ['d|X', 'd|Y', 'd|Z']] as const),
  ...['DeformPercent', 'Weight'].map((name) => [name, [`d|${name}`]] as const),
]);
/** What a key's time and value take in the file. */
const KEY_BYTES = 12;

/** What one layer does to one property. A component has a curve, or else perhaps a fixed value. */
export interface Source {
  readonly property: string;
  readonly layer: FbxObject;
  readonly isBase: boolean;
  readonly components: readonly (FBXNode | number | undefined)[];
}

export interface Take {
  readonly name: string;
  /** In seconds. */
  readonly start: number;
  readonly duration: number;
  /** By the id of the joint, blend shape or layer that they animate, in the order of the layers. */
  readonly sources: ReadonlyMap<number, readonly Source[]>;
}

const curvesOf = (sources: readonly Source[]): FBXNode[] =>
  sources.flatMap(({ components }) => components.filter((each) => typeof each === 'object'));

/** The take's stated span, without the time after its last key. If it has none that holds a key, that of the keys. */
function spanOf(stack: FBXNode, curves: readonly FBXNode[]): [start: number, end: number] {
  const columns = curves.map(columnsOf);
  const first = columns.reduce((least, { times }) => Math.min(least, times[0]), Infinity);
  const last = columns.reduce((most, { times }) => Math.max(most, times[times.length - 1]), -Infinity);
  const goesOn = columns.some(({ postExtrapolation }) => postExtrapolation.mode !== 'constant');
  for (const kind of ['Local', 'Reference']) {
    const [start = 0, stop = 0] = [numberOf(stack, `${kind}Start`), numberOf(stack, `${kind}Stop`)];
    const end = goesOn ? stop : Math.min(stop, last);
    if (start < end && first < end) return [start, end];
  }
  return [first, last];
}

/** The takes that have keys. Nothing is sampled yet, so that their lengths can be checked first. */
export function readTakes(scene: FbxScene): Take[] {
  const driven = new Map<number, { target: number; property: string }>();
  for (const { childId, parentId, propertyName: property = '' } of scene.graph.connections) {
    if (COMPONENTS.has(property)) driven.set(childId, { target: parentId, property });
  }

  function componentsOf(group: FbxObject, property: string): Source['components'] {
    const curves = scene.childrenOf(group, 'AnimationCurve');
    return (COMPONENTS.get(property) ?? []).map((name, _, all) => {
      const curve = curves.find(({ propertyName }) => propertyName === name || all.length === 1)?.node;
      return curve && columnsOf(curve).times.length > 0 ? curve : numberOf(group.node, name);
    });
  }

  return scene.all('AnimationStack').flatMap((stack) => {
    const layers = scene.childrenOf(stack, 'AnimationLayer');
    const sources = new Map<number, Source[]>();
    for (const layer of layers.filter(({ node }) => !numberOf(node, 'Mute'))) {
      for (const group of scene.childrenOf(layer, 'AnimationCurveNode')) {
        const { target, property } = driven.get(group.id) ?? {};
        if (target === undefined || property === undefined) continue;
        const source = { property, layer, isBase: layer === layers[0], components: componentsOf(group, property) };
        if (!sources.get(target)?.push(source)) sources.set(target, [source]);
      }
    }
    const curves = [...sources].flatMap(([target, own]) => {
      const [node, keyed] = [scene.graph.objects.get(target), curvesOf(own)];
      for (const curve of keyed) checkCurve(curve, node ? nameOf(node) : '');
      const count = keyed.reduce((sum, curve) => sum + columnsOf(curve).times.length, 0);
      scene.budget.addNumbers(count, KEY_BYTES);
      return keyed;
    });
    if (curves.length === 0) return [];
    const [start, end] = spanOf(stack.node, curves).map((ticks) => ticks / ticksPerSecond(scene));
    return { name: nameOf(stack.node), start, duration: end - start, sources };
  });
}
