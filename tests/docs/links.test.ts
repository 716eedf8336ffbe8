import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const INDEX = join('docs', 'README.md');
const pagesIn = (folder, options) =>
  readdirSync(folder, options).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : []));
const manual = pagesIn('docs', { recursive: true });
const linksOf = (page) => Array.from(readFileSync(page, 'utf8').matchAll(/\]\(([^)]+)\)/g), ([, link]) => link);
const anchorsOf = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.*)$/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link of the manual leads to a file and a heading', () => {
  const broken = [...pagesIn('.'), ...manual].flatMap((page) =>
    linksOf(page).flatMap((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      const isValid = /^https:/.test(link) || (existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)));
      return isValid ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('the index lists every page', () => {
  const listed = [INDEX, ...linksOf(INDEX).map((link) => join('docs', link))];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
