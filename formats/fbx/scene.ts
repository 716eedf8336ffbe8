import { getChildren, resolveConnections } from '@babylonjs/loaders/FBX/interpreter/connections.js';
import { extractPropertyTemplates, getPropertyEntries } from '@babylonjs/loaders/FBX/interpreter/propertyTemplates.js';
import { parseAsciiFBX } from '@babylonjs/loaders/FBX/parsers/fbxAsciiParser.js';
import { parseBinaryFBX } from '@babylonjs/loaders/FBX/parsers/fbxBinaryParser.js';
import { cleanFBXName, type FBXDocument, type FBXNode } from '@babylonjs/loaders/FBX/types/fbxTypes.js';
import { memoize } from '../base/memoize.ts';
import { InputError } from '../base/message.ts';
import { checkFileSize, hasSignature } from '../binary/checks.ts';
import { decodeText } from '../text/decode-text.ts';
import { excerpt } from '../text/numbers.ts';
import { Budget } from './budget.ts';
import { say } from './messages.ts';
import { pruneBinary } from './prune-binary.ts';
import { pruneText } from './prune-text.ts';

/** An object of the file. `propertyName` is the property of the parent that it is connected to, if any. */
export interface FbxObject {
  readonly id: number;
  readonly node: FBXNode;
  readonly propertyName?: string;
}

function parse(bytes: Uint8Array): FBXDocument {
  checkFileSize(bytes.length);
  const pruned = hasSignature(bytes, 'Kaydara FBX') ? pruneBinary(bytes) : pruneText(decodeText(bytes));
  try {
    return typeof pruned === 'string' ? parseAsciiFBX(pruned) : parseBinaryFBX(pruned);
  } catch (error) {
    // The parser's positions are in the pruned copy, and would mislead.
    const cause = (error instanceof Error ? error.message : '').replace(/ at (pos\w*|offset) \d+$/, '');
    throw new InputError(say('fbx.damaged', { cause: `(${excerpt(cause)})` }));
  }
}

export const nameOf = memoize(({ properties }: FBXNode): string => {
  const name = properties[1]?.value;
  return typeof name === 'string' ? cleanFBXName(name).slice(0, 1000) : '';
});

/** Such as `LimbNode` or `Mesh` for a model. */
export const subtypeOf = ({ properties }: FBXNode): unknown => properties[2]?.value;

/** An object's records by name. */
export const recordsOf = memoize(({ children }: FBXNode) => new Map(children.map((each) => [each.name, each])));

const propertiesOf = memoize(
  (node: FBXNode) => new Map(getPropertyEntries(node).map(({ name, values }) => [name, values[0]])),
);

/** The value of an object's own property, if that is a finite number. */
export function numberOf(node: FBXNode | undefined, property: string): number | undefined {
  const value = node && propertiesOf(node).get(property);
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

/** The objects of an FBX and their connections. Paths that the file names are never looked at. */
export class FbxScene {
  /** Objects can be shared, so each use of one is counted. */
  readonly budget: Budget;
  /** How many numbers were infinite or not numbers, and were read as 0. */
  nonFinite = 0;
  readonly sections: ReadonlyMap<string, FBXNode>;
  readonly graph: ReturnType<typeof resolveConnections>;
  readonly templates: ReturnType<typeof extractPropertyTemplates>;

  constructor(bytes: Uint8Array) {
    const document = parse(bytes);
    this.budget = new Budget(bytes.length);
    this.sections = new Map(document.nodes.map((node) => [node.name, node]));
    if (!this.sections.has('Objects') || !this.sections.has('Connections')) throw new InputError(say('fbx.cutOff'));
    // Only FBX 6 has objects whose id is their name.
    for (const section of document.nodes.filter(({ name }) => name === 'Objects')) {
      section.children = section.children.filter(({ properties }) => typeof properties[0]?.value === 'number');
    }
    this.graph = resolveConnections(document);
    this.templates = extractPropertyTemplates(document);
  }

  all(type: string): FbxObject[] {
    return [...this.graph.objects].flatMap(([id, node]) => (node.name === type ? { id, node } : []));
  }

  childrenOf({ id }: FbxObject, type: string): FbxObject[] {
    this.budget.addItems(this.graph.childrenOf.get(id)?.length ?? 0);
    return getChildren(this.graph, id, type);
  }

  /** The value itself if a 32-bit float can hold it, or else 0. */
  readonly finite = (value: number): number => {
    if (Number.isFinite(Math.fround(value))) return value;
    this.nonFinite++;
    return 0;
  };
}
