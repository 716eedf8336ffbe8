import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readProject } from '../engine/files/project/read-project.ts';
import { writeProject } from '../engine/files/project/write-project.ts';
import { checksum } from '../formats/container/checksum.ts';
import { stampOf } from '../formats/container/prefix.ts';
import { readInputFile } from '../host/read-file.ts';
import { saveProject } from '../host/save-project.ts';
import { millionKeys } from './million-keys.ts';
import type { Race } from './race.ts';

export function projectRaces(folder: string): Race[] {
  const project = millionKeys();
  const [path, plainPath] = [join(folder, 'million.butai'), join(folder, 'plain')];
  const plain = writeProject({ project });
  let stamp: string | undefined;
  const save = async (): Promise<void> => {
    const bytes = writeProject({ project, path });
    if (await saveProject(path, bytes, { stamp })) throw new Error('The file was changed.');
    stamp = stampOf(bytes);
  };
  const writePlainly = async (): Promise<void> => {
    checksum(plain);
    const file = await open(plainPath, 'w');
    await file.writeFile(plain);
    await file.sync();
    await file.close();
  };
  return [
    { name: 'save a million keys', peerName: 'a plain write', goal: 1 / 3, ours: save, peer: writePlainly },
    {
      name: 'open a million keys',
      peerName: 'a plain read',
      goal: 1 / 3,
      ours: async () => readProject(await readInputFile(path), path),
      peer: async () => checksum(await readFile(plainPath)),
    },
  ];
}
