const u16 = (value) => [value & 255, (value >> 8) & 255];
export const u32 = (value) => [...u16(value), ...u16(value >> 16)];
export const ascii = (text) => [...text].map((letter) => letter.charCodeAt(0));
const padded = (list, length) => [...list, ...Array(Math.max(0, length - list.length)).fill(0)];

/** `palette` holds 0xRRGGBB numbers. */
export function bmpFile({ width, height, depth, body, compression = 0, masks = [], palette = [], headerSize = 40 }) {
  const old = headerSize === 12;
  const fields = old
    ? [width, height, 1, depth].flatMap(u16)
    : [width, height, 1 | (depth << 16), compression, 0, 0, 0, palette.length, 0, ...masks].flatMap(u32);
  const header = padded([...u32(headerSize), ...fields], headerSize);
  const colors = palette.flatMap((color) => u32(color).slice(0, old ? 3 : 4));
  const start = 14 + header.length + colors.length;
  return Uint8Array.from([
    ...ascii('BM'),
    ...[start + body.length, 0, start].flatMap(u32),
    ...header,
    ...colors,
    ...body,
  ]);
}

export function tgaFile({ kind, width, height, depth, body, descriptor = 0, id = [], palette = [], firstEntry = 0 }) {
  const map = [...u16(firstEntry), ...u16(palette.length), palette.length > 0 ? 24 : 0];
  const header = [id.length, +(palette.length > 0), kind, ...map, ...[0, 0, width, height].flatMap(u16), depth];
  return Uint8Array.from([
    ...header,
    descriptor,
    ...id,
    ...palette.flatMap((color) => u32(color).slice(0, 3)),
    ...body,
  ]);
}

export function ddsFile({ width, height, body, fourCc = '', flags = 4, depth = 0, masks = [], dxgi = 0 }) {
  const start = padded([...ascii('DDS '), ...[124, 0x1007, height, width].flatMap(u32)], 76);
  const format = [...u32(32), ...u32(flags), ...padded(ascii(fourCc), 4), ...[depth, ...masks].flatMap(u32)];
  return Uint8Array.from([...padded([...start, ...format], 128), ...(dxgi ? padded(u32(dxgi), 20) : []), ...body]);
}

/** One pixel, after a graphic control extension. */
export const GREEN_GIF = Uint8Array.from([
  ...ascii('GIF89a'),
  ...[1, 0, 1, 0, 0x80, 0, 0, 0, 255, 0, 0, 0, 0],
  ...[0x21, 0xf9, 4, 0, 0, 0, 0, 0],
  ...[0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, 0x3b],
]);

const palette = [0x000000, 0xff0000, 0x00ff00, 0x0000ff];
const [K, R, G, B, W] = ['000000ff', 'ff0000ff', '00ff00ff', '0000ffff', 'ffffffff'];
const square = { width: 2, height: 2 };
const pair = { width: 2, height: 1 };
const row = { width: 4, height: 1 };
/** The first row of a block uses colours 0, 1, 2 and 3. */
const colorBlock = (first, second) => [...u16(first), ...u16(second), 0xe4, 0, 0, 0];
const whiteBlock = [255, 255, 0, 0, 0, 0, 0, 0];
/** The first row of a block uses alphas 1, 2, 6 and 7. */
const alphaBlock = (first, second) => [first, second, 0x91, 0x0f, 0, 0, 0, 0];
const whites = (...alphas) => [alphas.map((alpha) => `ffffff${alpha}`)];

/** A name, a file, and its rows of RRGGBBAA from the top. */
// biome-ignore format: a table reads best one case to a line
export const SAMPLES = [
  ['BMP, 1 bit', bmpFile({ ...square, depth: 1, palette: [0, 0xffffff], body: [0x80, 0, 0, 0, 0x40, 0, 0, 0] }), [[K, W], [W, K]]],
  ['BMP, 2 bits', bmpFile({ ...row, depth: 2, palette, body: [0x1b, 0, 0, 0] }), [[K, R, G, B]]],
  ['BMP, 4 bits', bmpFile({ ...pair, depth: 4, palette, body: [0x31, 0, 0, 0] }), [[B, R]]],
  ['BMP, 8 bits, with an index past the palette', bmpFile({ ...pair, depth: 8, palette, body: [2, 200, 0, 0] }), [[G, K]]],
  ['BMP, OS/2 header', bmpFile({ ...pair, depth: 8, palette, headerSize: 12, body: [2, 3, 0, 0] }), [[G, B]]],
  ['BMP, 555', bmpFile({ ...pair, depth: 16, body: [...u16(0x7c00), ...u16(0x8010)] }), [[R, '000084ff']]],
  ['BMP, 565 masks', bmpFile({ ...pair, depth: 16, compression: 3, masks: [0xf800, 0x7e0, 0x1f], body: [...u16(0x7e0), ...u16(0x1f)] }), [[G, B]]],
  ['BMP, 24 bits, the last row unpadded', bmpFile({ width: 1, height: 2, depth: 24, body: [255, 0, 0, 9, 0, 0, 255] }), [[R], [B]]],
  ['BMP, top down', bmpFile({ width: 1, height: -2, depth: 24, body: [255, 0, 0, 0, 0, 0, 255, 0] }), [[B], [R]]],
  ['BMP, 32 bits, mixed alpha', bmpFile({ ...square, depth: 32, body: [0x00030201, 0x80ff0000, 0xff00ff00, 0x400000ff].flatMap(u32) }), [[G, '0000ff40'], ['03020100', 'ff000080']]],
  ['BMP, 32 bits, unused alpha', bmpFile({ ...pair, depth: 32, body: [0xff0000, 0xff].flatMap(u32) }), [[R, B]]],
  ['BMP, version 5 masks', bmpFile({ ...pair, depth: 32, compression: 3, headerSize: 124, masks: [0xff000000, 0xff0000, 0xff00, 0xff], body: [0xff000080, 0x01020304].flatMap(u32) }), [['ff000080', '01020304']]],
  ['BMP, RLE8', bmpFile({ width: 4, height: 3, depth: 8, compression: 1, palette, body: [0, 3, 1, 2, 3, 0, 9, 2, 0, 0, 0, 2, 1, 1, 2, 3, 0, 1] }), [[K, B, B, K], [K, K, K, K], [R, G, B, G]]],
  ['BMP, RLE4', bmpFile({ width: 8, height: 1, depth: 4, compression: 2, palette, body: [0, 5, 0x33, 0x21, 0x30, 0, 3, 0x12] }), [[B, B, G, R, B, R, G, R]]],
  ['TGA, 24 bits, with an ID', tgaFile({ kind: 2, width: 1, height: 2, depth: 24, id: [7, 7], body: [255, 0, 0, 0, 0, 255] }), [[R], [B]]],
  ['TGA, top down and mirrored', tgaFile({ kind: 3, ...square, depth: 8, descriptor: 0x30, body: [255, 0, 0, 0] }), [[K, W], [K, K]]],
  ['TGA, undeclared alpha', tgaFile({ kind: 2, ...pair, depth: 32, body: [0x80ff0000, 0xff].flatMap(u32) }), [['ff000080', '0000ff00']]],
  ['TGA, unused alpha', tgaFile({ kind: 2, ...pair, depth: 32, body: [0xff0000, 0xff].flatMap(u32) }), [[R, B]]],
  ['TGA, 1555', tgaFile({ kind: 2, ...pair, depth: 16, descriptor: 1, body: [0xfc00, 0x1f].flatMap(u16) }), [[R, '0000ff00']]],
  ['TGA, grey and alpha', tgaFile({ kind: 3, ...pair, depth: 16, body: [16, 32, 255, 255] }), [['10101020', W]]],
  ['TGA, palette', tgaFile({ kind: 1, ...pair, depth: 8, palette, firstEntry: 10, body: [11, 13] }), [[R, B]]],
  ['TGA, runs that cross rows and overrun', tgaFile({ kind: 10, ...square, depth: 24, body: [0, 0, 0, 255, 0xff, 0, 255, 0] }), [[G, G], [R, G]]],
  ['DDS, DXT1', ddsFile({ ...row, fourCc: 'DXT1', body: colorBlock(0xf800, 0x1f) }), [[R, B, 'aa0055ff', '5500aaff']]],
  ['DDS, DXT1 cut-out', ddsFile({ ...row, fourCc: 'DXT1', body: colorBlock(0x1f, 0xf800) }), [[B, R, '800080ff', '00000000']]],
  ['DDS, two rows of part blocks', ddsFile({ width: 1, height: 5, fourCc: 'DXT1', body: [0, 0xf8, 0x1f, 0, 0, 1, 0, 1, ...whiteBlock] }), [[R], [B], [R], [B], [W]]],
  ['DDS, DXT3', ddsFile({ ...row, fourCc: 'DXT3', body: [0xf0, 0x81, 0, 0, 0, 0, 0, 0, ...colorBlock(0x1f, 0xf800)] }), [['0000ff00', R, '5500aa11', 'aa005588']]],
  ['DDS, DXT5', ddsFile({ ...row, fourCc: 'DXT5', body: [...alphaBlock(0x70, 0), ...whiteBlock] }), whites('00', '60', '20', '10')],
  ['DDS, DXT5 with fixed ends', ddsFile({ ...row, fourCc: 'DX10', dxgi: 77, body: [...alphaBlock(0, 0x50), ...whiteBlock] }), whites('50', '10', '00', 'ff')],
  ['DDS, 24 bits', ddsFile({ ...pair, flags: 0x40, depth: 24, masks: [0xff0000, 0xff00, 0xff], body: [255, 0, 0, 0, 255, 0] }), [[B, G]]],
  ['DDS, 32 bits', ddsFile({ ...pair, flags: 0x41, depth: 32, masks: [0xff, 0xff00, 0xff0000, 0xff000000], body: [1, 2, 3, 4, 5, 6, 7, 8] }), [['01020304', '05060708']]],
  ['DDS, luminance', ddsFile({ ...pair, flags: 0x20000, depth: 8, masks: [0xff], body: [0, 255] }), [[K, W]]],
];
