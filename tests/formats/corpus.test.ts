import { deepStrictEqual } from 'node:assert';
import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { detectKind, readPmd, readPmm, readPmx, readVmd, readZip, writePmx, writeVmd } from '../../formats/index.ts';
import { CORPUS, corpusBytes, corpusJson, hasCorpus } from '../support/corpus.ts';
import { ids, refusal } from './fixtures/bytes.ts';
import { READERS } from './fixtures/samples.ts';

const PROJECT = 'サンプル（きしめんAllStar).pmm';
const extension = (path) => path.split('.').pop().toLowerCase();

function countsOf(path, bytes) {
  if (extension(path) === 'vmd') {
    const { bones, morphs, camera, light, shadow, properties } = readVmd(bytes).vmd;
    const frames = [
      ...[bones, morphs, camera, light, shadow].map((keys) => [...keys.frames]),
      properties.map((key) => key.frame),
    ];
    const [boneKeys, morphKeys, cameraKeys, lightKeys, shadowKeys, propertyKeys] = frames.map(({ length }) => length);
    const lastFrame = frames.flat().reduce((a, b) => Math.max(a, b), 0);
    return { path, boneKeys, morphKeys, cameraKeys, lightKeys, shadowKeys, propertyKeys, lastFrame };
  }
  const { model } = READERS[extension(path)](bytes);
  const lists = ['materials', 'bones', 'morphs', 'rigidBodies', 'joints'].map((list) => [list, model[list].length]);
  return { path, vertices: model.vertices.count, triangles: model.indices.length / 3, ...Object.fromEntries(lists) };
}

describe.skipIf(!hasCorpus)('real files (skipped where the corpus is absent)', () => {
  const counts = hasCorpus ? corpusJson('expected/counts.json') : [];
  const pathsOf = (kind) => counts.map(({ path }) => path).filter((path) => extension(path) === kind);

  test('every model and motion has its expected counts', () => {
    expect(counts.map(({ path }) => countsOf(path, corpusBytes(path)))).toEqual(
      counts.map(({ note, ...rest }) => rest),
    );
  });

  test('every file, loose or packed, is known by its content and opens, but for the two broken ones', () => {
    const refused = [];
    const open = (path, bytes) => {
      const kind = extension(path);
      expect(detectKind(bytes), path).toBe(kind);
      if (kind === 'zip') {
        for (const entry of readZip(bytes).entries) {
          expect(entry.path).not.toMatch(/\ufffd/);
          if (extension(entry.path) in READERS) open(entry.path, entry.read());
        }
      } else if (/joint_orient_test\.pmx$|\ba\.pmm$/.test(path)) refused.push(refusal(() => READERS[kind](bytes)).id);
      else READERS[kind](bytes);
    };
    for (const path of readdirSync(CORPUS, { recursive: true }))
      if (extension(path) in READERS) open(path, corpusBytes(path));
    expect(refused.sort()).toEqual(['binary.cutOff', 'pmx.badSkinKind']);
  });

  test('writing is stable: what was written reads back and writes the same', () => {
    for (const path of pathsOf('vmd')) {
      const { vmd } = readVmd(corpusBytes(path));
      expect(isDeepStrictEqual(readVmd(writeVmd(vmd)), { vmd, warnings: [] }), path).toBe(true);
    }
    for (const path of pathsOf('pmx')) {
      const { model } = readPmx(corpusBytes(path));
      expect(isDeepStrictEqual(readPmx(writePmx(model)), { model, warnings: [] }), path).toBe(true);
    }
  });

  test('only the motions with a junk tail warn', () => {
    const warned = pathsOf('vmd').flatMap((path) =>
      ids(readVmd(corpusBytes(path)).warnings).map((id) => `${path} ${id}`),
    );
    expect(warned).toEqual(['motions/running.vmd vmd.junkTail', 'motions/walking.vmd vmd.junkTail']);
  });

  test('both versions of the sample project give the same scene', () => {
    const fileName = (path) => path.split('\\').pop();
    const modelNames = (path) => {
      const { bones, morphs, ikChains } = readPmd(corpusBytes(`projects/UserFile/Model/${fileName(path)}`)).model;
      const names = (items) => items.map(({ name }) => name);
      return { bones: names(bones), morphs: names(morphs), ikBones: ikChains.map(({ bone }) => bone) };
    };
    const scene = ({ pmm: { version, models, accessories, ...rest }, warnings }) => {
      const local = (items) => items.map((item) => ({ ...item, path: fileName(item.path) }));
      return { ...rest, models: local(models), accessories: local(accessories), warnings };
    };
    const current = scene(readPmm(corpusBytes(`projects/UserFile/${PROJECT}`)));
    expect([current.models.length, current.accessories.length, current.camera.frames.length]).toEqual([11, 29, 15]);
    expect(current.warnings).toEqual([]);
    deepStrictEqual(scene(readPmm(corpusBytes(`projects/v1/${PROJECT}`), { modelNames })), current);
  });
});
