import { expect, test } from 'vitest';
import { describeUnknown, detectKind } from '../../../formats/detect/detect-kind.ts';
import { decodeCp932 } from '../../../formats/text/cp932.ts';
import { hex, join, utf8, zeros } from '../fixtures/bytes.ts';
import { SAMPLES } from '../fixtures/samples.ts';
import { zipBytes } from '../fixtures/zip.ts';

const zipOf = (...names) => zipBytes(names.map((name) => ({ name })));

test.each(SAMPLES)('a %s file is known whatever its name', (kind, bytes) => {
  expect(detectKind(bytes, 'misleading.tga')).toBe(kind);
});

test.each([
  ['project', utf8('BUTAI\r\n\x1a')],
  ['vpd', Buffer.from(`\ufeff${decodeCp932(SAMPLES[3][1]).repeat(40)}`, 'utf16le')],
  ['image', join(utf8('BM'), zeros(60))],
  ['image', hex('00 00 02 0000000000 00000000 0200 0200 20 08')],
  ['sound', utf8('RIFF\0\0\0\0WAVEfmt ')],
  ['sound', hex('fffb 9000 0000')],
  ['gltf', utf8('{ "asset": { "version": "2.0" } }')],
  ['bvh', utf8('HIERARCHY\nROOT Hips')],
  ['fbx', utf8('Kaydara FBX Binary')],
  ['unknown', utf8('Notes\n; FBX files are in the other folder')],
  ['score', utf8('MThd\0\0\0\x06')],
  ['score', zipOf('Project/Audio/a.wav', 'Project\\sequence.json')],
  ['score', zipOf('mimetype', 'META-INF/container.xml', 'song.musicxml')],
  ['score', zipBytes([{ name: 'Project/sequence.json' }], { zip64: true })],
  ['zip', zipBytes([{ name: 'song.vpr', data: zipOf('Project/sequence.json'), method: 0 }])],
  ['zip', zipOf('mimetype', 'META-INF/container.xml', 'book.opf', 'page.xml')],
  ['zip', zipOf('miku.pmx', 'song/Project/sequence.json', 'song.xml')],
  ['zip', zipOf('Project/sequence.json').subarray(0, 60)],
  ['lyrics', utf8('[ti:Song]\r\n[00:01.50]さくら')],
  ['lyrics', Buffer.from('\ufeffSong\n[00:01]la\n[00:02][01:02]li\n', 'utf16le')],
  ['lyrics', utf8('1\r\n00:00:01,000 --> 00:00:02,000\r\nla')],
  ['lyrics', utf8('\ufeffWEBVTT\n\n00:01.000 --> 00:02.000\nla')],
  ['unknown', utf8('Notes\nThe dance starts at\n[00:12] with a jump.')],
  ['unknown', utf8('<?xml version="1.0"?><settings/>')],
  ['unknown', utf8('{ "tracks": [] }')],
  ['unknown', utf8('PMX models in this folder are free to use.')],
  ['unknown', utf8('BMI chart')],
])('sees %s (%#)', (kind, bytes) => expect(detectKind(bytes)).toBe(kind));

test.each([
  [zeros(0), /empty/],
  [zeros(100), /zero bytes/],
  [utf8('Rar!\x1a\x07\0'), /RAR archive/],
  [hex('377a bcaf 271c'), /7z archive/],
  [utf8('..-lh5-'), /LZH archive/],
  [utf8('\n<!DOCTYPE html><title>404</title>'), /web page/],
  [utf8('version https://git-lfs'), /Git LFS/],
  [utf8('Motion Vector Data file'), /MikuMikuMoving/],
  [utf8('BLENDER-v304'), /Blender/],
  [utf8('float4x4 WorldMatrix : WORLD;'), /effects/],
  [utf8('hello'), /not a file that Butai opens/],
])('says what it does not open (%#)', (bytes, text) => {
  expect(detectKind(bytes, 'dance.vmd')).toBe('unknown');
  expect(describeUnknown(bytes).text).toMatch(text);
});
