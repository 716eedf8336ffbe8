/** Each colour is also a CSS variable: `accentWash` is `--accent-wash`. */
export const DARK = {
  canvas: '#14161a',
  panel: '#1c1f25',
  control: '#262a32',
  hover: '#313641',
  /** The margin around the rendered picture. */
  surround: '#0f1114',
  line: '#30353f',
  /** The lowest contrast that a mark may have, as for a group's keys or a field's border. */
  faint: '#6f7a8c',
  text: '#e4e7ec',
  quiet: '#98a1b0',
  accent: '#39c5bb',
  accentWash: '#1d3537',
  selection: '#ffb454',
  x: '#f0717a',
  y: '#7fd17f',
  z: '#6aa9ff',
  pitch: '#ff9ecb',
  yaw: '#c4e36b',
  roll: '#7fe0ef',
  violet: '#c49bff',
  key: '#c9ced8',
  groupSelection: '#c98f45',
  groupRow: '#191c21',
  chosenRow: '#172527',
  beatLine: '#272c35',
  barLine: '#3b4250',
  shot: '#303644',
  flag: '#34507a',
  wavePeak: '#3f6f96',
  wave: '#6fa5cf',
};

export type ColorName = keyof typeof DARK;
export type Colors = Readonly<Record<ColorName, string>>;

export const LIGHT: Colors = {
  canvas: '#ffffff',
  panel: '#f1f3f6',
  control: '#e2e6eb',
  hover: '#d6dbe2',
  surround: '#d0d5dc',
  line: '#c8ced7',
  faint: '#7b8594',
  text: '#1a1e25',
  quiet: '#4e5866',
  accent: '#00665f',
  accentWash: '#cdebe7',
  selection: '#944300',
  x: '#bd2536',
  y: '#1a7229',
  z: '#1b5bc4',
  pitch: '#b82a7e',
  yaw: '#667300',
  roll: '#00768c',
  violet: '#7440c8',
  key: '#3c4554',
  groupSelection: '#c26a10',
  groupRow: '#f5f6f8',
  chosenRow: '#e5f5f3',
  beatLine: '#e4e7ec',
  barLine: '#c0c7d1',
  shot: '#d9dfe8',
  flag: '#bcd4f7',
  wavePeak: '#6396c2',
  wave: '#2f6597',
};

/** The theme in use, for canvases. Read it while painting, since it changes. */
export const COLORS: Colors = { ...DARK };

/** Colours for drawing over the viewport. They get a dark outline, and are the same in every theme. */
export const OVERLAY = { ...DARK, axes: [DARK.x, DARK.y, DARK.z] } as const;

export function cssVariable(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
