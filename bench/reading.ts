import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { MmdAnimation } from 'babylon-mmd/esm/Loader/Animation/mmdAnimation.js';
import { PmxReader } from 'babylon-mmd/esm/Loader/Parser/pmxReader.js';
import { VmdLoader } from 'babylon-mmd/esm/Loader/vmdLoader.js';
import type { Clip } from '../engine/document/clip.ts';
import { keysIn } from '../engine/document/find-keys.ts';
import { exportVmd } from '../engine/files/export/export-vmd.ts';
import { readMotion } from '../engine/files/vmd/vmd-to-clips.ts';
import { packingMesh } from '../engine/gpu/pack-mesh.ts';
import { atOnce } from '../formats/base/steps.ts';
import type { Model } from '../formats/pmx/model.ts';
import { readPmx } from '../formats/pmx/read-pmx.ts';
import { memoryInUse, millionKeys } from './million-keys.ts';
import { printRow, type Race } from './race.ts';

type Bytes = Uint8Array<ArrayBuffer>;
interface Parser {
  parseVmd(buffer: ArrayBuffer): { motions: { boneName: string; frameNum: number; rotation: number[] }[] };
  parsePmx(buffer: ArrayBuffer): PeerModel;
}
interface PeerModel {
  readonly vertices: readonly { readonly position: ArrayLike<number> }[];
  readonly bones: readonly unknown[];
}

const parser: Parser = new (createRequire(resolve('package.json'))('mmd-parser').Parser)();

const tracksOf = (bytes: Bytes): Clip => readMotion(bytes).model;

/** Whether the clip holds each of a peer's bone keys, by name, frame and the rotation's X. */
function holdsAll(clip: Clip, keys: Iterable<readonly [string, number, number]>): boolean {
  const tracks = [...clip.tracks.values()].filter(({ kind }) => kind === 'bone');
  const own = new Map(
    tracks.map((track) => {
      const { frames, values } = keysIn(track);
      return [track.name, new Map(Array.from(frames, (frame, key) => [frame, values[key * 7 + 3]]))];
    }),
  );
  // Each library decodes a name that was cut inside a character differently, so such names are skipped.
  const known = [...keys].filter(([name]) => own.has(name));
  const count = [...own.values()].reduce((sum, { size }) => sum + size, 0);
  return known.length > 0.95 * count && known.every(([name, frame, x]) => own.get(name)?.get(frame) === x);
}

function motionRaces(what: string, bytes: Bytes, rounds?: Race['rounds']): Race[] {
  const scene = new Scene(new NullEngine());
  const reading = { name: `${what} to tracks`, goal: 10, rounds, ours: () => tracksOf(bytes) };
  const keysOf = ({ boneTracks, movableBoneTracks }: MmdAnimation) =>
    [...boneTracks, ...movableBoneTracks].flatMap(({ name, frameNumbers, rotations }) =>
      Array.from(frameNumbers, (frame, key) => [name, frame, rotations[key * 4]] as const),
    );
  return [
    {
      ...reading,
      peerName: 'babylon-mmd',
      peer: () => new VmdLoader(scene).loadFromBufferAsync('', bytes.buffer),
      agree: (clip: Clip, animation: MmdAnimation) => holdsAll(clip, keysOf(animation)),
    },
    {
      ...reading,
      peerName: 'mmd-parser',
      peer: () => parser.parseVmd(bytes.buffer),
      agree: (clip: Clip, { motions }: ReturnType<Parser['parseVmd']>) =>
        holdsAll(
          clip,
          motions.map(({ boneName, frameNum, rotation }) => [boneName, frameNum, rotation[0]]),
        ),
    },
  ];
}

function modelRaces(bytes: Bytes): Race[] {
  const ours = (): Model => {
    const { model } = readPmx(bytes);
    atOnce(packingMesh(model));
    return model;
  };
  const agree = ({ vertices, bones }: Model, theirs: PeerModel): boolean =>
    bones.length === theirs.bones.length &&
    vertices.count === theirs.vertices.length &&
    theirs.vertices.every(({ position }, vertex) => position[1] === vertices.positions[vertex * 3 + 1]);
  const race = { name: 'reze.pmx to drawable data', goal: 5, ours, agree };
  return [
    { ...race, peerName: 'babylon-mmd', peer: () => PmxReader.ParseAsync(bytes.buffer) },
    { ...race, peerName: 'mmd-parser', peer: () => parser.parsePmx(bytes.buffer) },
  ];
}

const millionKeysFile = (): Bytes => exportVmd(millionKeys(), new Map()).bytes;

export function readingRaces(corpus: string): Race[] {
  const [pmx, vmd] = ['models/reze/reze.pmx', 'motions/Classic.vmd'].map(
    (path) => new Uint8Array(readFileSync(join(corpus, path))),
  );
  return [
    ...motionRaces('Classic.vmd', vmd),
    ...motionRaces('a million keys', millionKeysFile(), [1, 5]),
    ...modelRaces(pmx),
  ];
}

export function weighTracks(): boolean {
  const bytes = millionKeysFile();
  const before = memoryInUse();
  const clip = tracksOf(bytes);
  const held = memoryInUse() - before;
  const isMet = held < 0.6 * bytes.length && clip.tracks.size > 0;
  const sizes = [held, bytes.length].map((size) => `${(size / 1e6).toFixed(0)} MB`);
  printRow(
    isMet ? 'met' : 'MISSED',
    'memory for a million keys',
    "the file's size",
    ...sizes,
    (held / bytes.length).toFixed(2),
    '< 0.6',
  );
  return isMet;
}
