import { binary } from 'iconv-lite/codecs';
import { encodeName } from '../names/track-names.ts';
import type { VpdPose } from './vpd.ts';

/**
 * Writes CP932 with CRLF and six decimals, as MMD does. Names that CP932 cannot spell go through `encodeName`. Morphs
 * come last and are not counted, so MMD ignores them.
 */
export function writeVpd({ modelName, bones, morphs }: VpdPose): Uint8Array<ArrayBuffer> {
  const lines = [
    'Vocaloid Pose Data file',
    '',
    `${spelled(modelName.replace(/[;{/]/g, '_'))}.osm;\t\t// ${spelled('親ファイル名')}`,
    `${bones.length};\t\t\t\t// ${spelled('総ポーズボーン数')}`,
    '',
    ...bones.flatMap(({ name, translation, rotation }, i) => [
      `Bone${i}{${spelled(name)}`,
      `  ${decimals(translation)};\t\t\t\t// trans x,y,z`,
      `  ${decimals(rotation)};\t\t// Quaternion x,y,z,w`,
      '}',
      '',
    ]),
    ...morphs.flatMap(({ name, weight }, i) => [`Morph${i}{${spelled(name)}`, `  ${decimals([weight])};`, '}', '']),
  ];
  return new Uint8Array(binary.encode(`${lines.join('\r\n')}\r\n`));
}

/** The name's encoded bytes, as a string with one character per byte. */
function spelled(name: string): string {
  return binary.decode(encodeName(name.replace(/\p{Cc}/gu, ' ')));
}

function decimals(values: readonly number[]): string {
  return values.map((value) => value.toFixed(6)).join(',');
}
