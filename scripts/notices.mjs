// The licences of the packages whose code is in a bundle, written beside it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './run.mjs';

export const NOTICES_FILE = 'NOTICES.txt';

const HEADING =
  'Butai is under the MIT licence. This part of it includes the packages below, under their own licences.';

/** @type {(name: string) => string} */
const licence = (name) => readFileSync(new URL(`./licences/${name}.txt`, import.meta.url), 'utf8').trim();

/** Third-party code and data inside a package, which the package's own licence file does not credit. */
const CARRIED = new Map([
  [
    'ammojs-typed',
    'It holds ammo.js (https://github.com/kripken/ammo.js), a port of Bullet Physics\n' +
      '(https://github.com/bulletphysics/bullet3). Both are under the zlib licence (https://zlib.net/zlib_license.html).\n' +
      "Butai's build removes the lines of its loader that read files under Node.",
  ],
  ['cmu-pronouncing-dictionary', `It holds the CMU Pronouncing Dictionary:\n\n${licence('cmudict')}`],
  [
    'lindera-wasm-ipadic',
    'It holds Lindera (https://github.com/lindera/lindera), under the MIT licence, and the dictionary\n' +
      `mecab-ipadic 2.7.0-20070801:\n\n${licence('ipadic')}`,
  ],
]);

/**
 * @returns {{ collect: import('vite').Plugin, write: import('vite').Plugin }} `collect` is for the builds of workers,
 * which finish before the build that has `write`
 */
export function noticePlugins() {
  /** @type {Set<string>} */
  const folders = new Set();
  let hearsVoices = false;
  /** @param {import('vite').Rolldown.OutputBundle} bundle */
  function note(bundle) {
    for (const id of Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))) {
      const folder = /^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
      if (folder !== undefined) folders.add(folder);
      hearsVoices ||= /voice[\\/]weights\.json$/.test(id);
    }
  }
  return {
    collect: { name: 'collect-notices', generateBundle: (_, bundle) => note(bundle) },
    write: {
      name: 'write-notices',
      generateBundle(_, bundle) {
        note(bundle);
        if (folders.size === 0) return;
        const notices = [...new Set(Array.from(folders, noticeOf))].sort();
        const source = `${[HEADING, ...notices, ...(hearsVoices ? [licence('voices')] : [])].join(`\n\n${'='.repeat(80)}\n`)}\n`;
        this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
      },
    },
  };
}

/**
 * @param {string} folder a package's
 * @returns {string}
 */
export function noticeOf(folder) {
  const { name, version, license, author } = readJson(join(folder, 'package.json'));
  if (typeof license !== 'string') throw new Error(`${name} states no licence, so it cannot be shipped`);
  const source = `Source: https://www.npmjs.com/package/${name}/v/${version}`;
  const texts = licenceTexts(folder);
  // Some packages are published with the name of their licence only.
  const byline = texts.length === 0 && author && `By ${author.name ?? author}`;
  return [`${name} ${version} (${license})\n${source}`, CARRIED.get(name), byline, ...texts]
    .filter(Boolean)
    .join('\n\n');
}

/**
 * @param {string} folder
 * @returns {string[]} its licence files, or else that section of its readme
 */
function licenceTexts(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  /** @type {(path: string) => string} */
  const read = (path) => readFileSync(join(folder, path), 'utf8').trim();
  const files = entries
    .filter(({ name }) => /licen[cs]e|^notice|^copying/i.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? readdirSync(join(folder, entry.name)).map((file) => join(entry.name, file)) : [entry.name],
    );
  if (files.length > 0) return files.map(read);
  const readme = entries.find(({ name }) => /^readme\.md$/i.test(name));
  const section = readme && /^#+ *licen[cs]e\s+([\s\S]+)/im.exec(read(readme.name))?.[1];
  return section ? [section] : [];
}
