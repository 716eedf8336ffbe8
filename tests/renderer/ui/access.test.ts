import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DARK, LIGHT } from '../../../renderer/ui/colors.ts';

/** WCAG 2's relative luminance and contrast ratio. */
function luminance(color) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colors) {
  const [low, high] = colors.map(luminance).sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

const ROWS = ['canvas', 'groupRow', 'chosenRow'];
const SURFACES = [...ROWS, 'panel', 'control', 'hover', 'surround', 'accentWash'];
const CURVES = ['x', 'y', 'z', 'pitch', 'yaw', 'roll', 'violet'];

/** Each row is a minimum contrast ratio, foreground colours and background colours. The ratio is 4.5 for text, and 3 for marks. */
const PAIRS = [
  [4.5, ['text', 'quiet', 'accent', 'selection'], SURFACES],
  [4.5, ['text', 'quiet'], ['shot']],
  [4.5, ['text'], ['flag']],
  [4.5, ['canvas'], ['accent', 'selection']],
  [4.5, CURVES, ['canvas', 'panel']],
  [4.5, ['x'], ['control']],
  [3, ['key', 'faint', 'groupSelection'], [...ROWS, 'panel']],
  [3, ['wave', 'wavePeak'], ['canvas']],
  [3, ['accent', 'selection', 'x'], ['shot']],
  [3, ['z'], ['control']],
];

test('the ratio is that of WCAG', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54);
});

test.each(Object.entries({ DARK, LIGHT }))('the %s colours reach AA', (_, colors) => {
  const weak = PAIRS.flatMap(([least, inks, grounds]) =>
    inks.flatMap((ink) =>
      grounds.flatMap((ground) => {
        const ratio = contrast(colors[ink], colors[ground]);
        return ratio >= least ? [] : `${ink} on ${ground}: ${ratio.toFixed(2)}`;
      }),
    ),
  );
  expect(weak).toEqual([]);
});

const RENDERER = new URL('../../../renderer/', import.meta.url);
const filesWith = (pattern) =>
  readdirSync(RENDERER, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.(tsx?|css)$/.test(path) && pattern.test(readFileSync(new URL(path, RENDERER), 'utf8')));

test('only what is drawn over the picture has colours outside the themes', () => {
  const own = filesWith(/#[0-9a-f]{6}\b/).filter(
    (path) => !/^features\/(viewport|posing|camera-path|physics)\/paint-/.test(path),
  );
  expect(own).toEqual(['ui/colors.ts']);
});

test('nothing measures the pointer or the screen without allowing for the interface scale', () => {
  expect(filesWith(/\b(client[XY]|offset[XY]|getBoundingClientRect|getScreenCTM|devicePixelRatio)\b/)).toEqual([
    'ui/scale.ts',
  ]);
});
