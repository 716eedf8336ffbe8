import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import { nodeVersionProblem } from '../../scripts/node-version.mjs';

const enginesOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines.node;

test.each(['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.0.0', '22.11.0', '22.12.0', '23.0.0', '26.1.0'])(
  'Node %s is accepted just if the bundler accepts it',
  (version) => {
    const works = ['vite', 'rolldown'].every((name) => satisfies(version, enginesOf(`node_modules/${name}`)));
    expect(nodeVersionProblem(version, enginesOf('.')) === undefined).toBe(works);
  },
);

test.each(['start', 'test', 'build', 'bench'])(
  'the %s script refuses an old Node before it does anything',
  (script) => {
    const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"22.11.0"})';
    expect(
      spawnSync(process.execPath, ['--import', pretend, `scripts/${script}.mjs`], { encoding: 'utf8' }),
    ).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^Butai needs Node 20.19 or a later 20, or 22.12 or later. This is Node 22.11.0.*\n$/,
      ),
    });
  },
);
