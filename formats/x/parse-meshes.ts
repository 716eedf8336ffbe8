import type { FilePart } from '../binary/parts.ts';
import type { Tokens } from './tokens.ts';

export interface XFrame {
  /** Sixteen numbers, for row vectors. */
  matrix?: Float32Array;
  readonly parent?: XFrame;
}

export interface XMaterial {
  readonly name: string;
  /** Diffuse rgba, power, specular rgb, emissive rgb. */
  readonly numbers: Float32Array;
  texture: string;
}

/** Face `f` has the corners from `starts[f]` up to `starts[f + 1]`. */
export interface XFaces {
  readonly starts: number[];
  readonly corners: number[];
}

export interface XMesh {
  readonly frame: XFrame;
  readonly positions: Float32Array;
  readonly faces: XFaces;
  normals?: { readonly vectors: Float32Array; readonly faces: XFaces };
  uvs?: Float32Array;
  faceMaterials?: Float32Array;
  /** A string refers to a material that is defined elsewhere. */
  readonly materials: (XMaterial | string)[];
}

export interface XScene {
  readonly meshes: XMesh[];
  readonly materials: Map<string, XMaterial>;
}

export function parseMeshes(tokens: Tokens): XScene {
  const scene: XScene = { meshes: [], materials: new Map() };
  parseFrame(tokens, {}, scene);
  return scene;
}

function parseFrame(tokens: Tokens, frame: XFrame, scene: XScene): void {
  tokens.children((type, name) => {
    if (type === 'frame') parseFrame(tokens, { parent: frame }, scene);
    else if (type === 'frametransformmatrix') frame.matrix = tokens.floats(16, 'transforms');
    else if (type === 'mesh') scene.meshes.push(parseMesh(tokens, frame, scene));
    else if (type === 'material') parseMaterial(tokens, name, scene);
  });
}

function parseMesh(tokens: Tokens, frame: XFrame, scene: XScene): XMesh {
  const vectors = (width: number, part: FilePart): Float32Array => tokens.floats(tokens.count(width) * width, part);
  const mesh: XMesh = { frame, positions: vectors(3, 'vertices'), faces: parseFaces(tokens), materials: [] };
  tokens.children((type) => {
    if (type === 'meshnormals') mesh.normals = { vectors: vectors(3, 'normals'), faces: parseFaces(tokens) };
    else if (type === 'meshtexturecoords') mesh.uvs = vectors(2, 'UVs');
    else if (type === 'meshmateriallist') {
      tokens.number();
      mesh.faceMaterials = vectors(1, 'materials');
      tokens.children((child, name) => {
        if (child === 'material') mesh.materials.push(parseMaterial(tokens, name, scene));
        else if (child === '') mesh.materials.push(tokens.next());
      });
    }
  });
  return mesh;
}

function parseFaces(tokens: Tokens): XFaces {
  const faces: XFaces = { starts: [0], corners: [] };
  for (let left = tokens.count(1); left > 0; left--) {
    for (let corners = tokens.count(1); corners > 0; corners--) faces.corners.push(tokens.number());
    faces.starts.push(faces.corners.length);
  }
  return faces;
}

function parseMaterial(tokens: Tokens, name: string, scene: XScene): XMaterial {
  const material: XMaterial = { name, numbers: tokens.floats(11, 'materials'), texture: '' };
  tokens.children((type) => {
    const token = type === 'texturefilename' ? tokens.next() : '';
    if (token.startsWith('"')) material.texture = token.replaceAll('"', '').replace(/\\+/g, '\\');
  });
  scene.materials.set(name, material);
  return material;
}
