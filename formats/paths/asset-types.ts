/** Image formats that users convert a texture between without updating the model's path. */
export const PICTURE_EXTENSIONS = ['png', 'bmp', 'tga', 'jpg', 'jpeg', 'dds', 'gif'];
const IMAGE_EXTENSIONS = [...PICTURE_EXTENSIONS, 'sph', 'spa', 'webp'];
const GLTF_EXTENSIONS = ['glb', 'gltf', 'vrm'];
const MODEL_EXTENSIONS = ['pmx', 'pmd', 'x', 'vac', ...GLTF_EXTENSIONS];
export const SOUND_EXTENSIONS = ['wav', 'mp3', 'ogg', 'oga', 'opus', 'flac', 'm4a', 'aac'];
export const VIDEO_EXTENSIONS = ['mp4', 'm4v', 'mov', 'webm', 'mkv'];
export const SCORE_EXTENSIONS = ['vsq', 'vsqx', 'vpr', 'ust', 'ustx', 'svp', 'musicxml', 'mxl', 'mid', 'midi', 'kar'];
export const LYRIC_EXTENSIONS = ['lrc', 'srt', 'vtt'];
export const VOCAL_EXTENSIONS = [...SCORE_EXTENSIONS, ...LYRIC_EXTENSIONS];
const ASSET_EXTENSIONS = new Set([
  ...IMAGE_EXTENSIONS,
  ...MODEL_EXTENSIONS,
  ...SOUND_EXTENSIONS,
  ...VIDEO_EXTENSIONS,
  'emm',
  'cube',
]);

const README_WORDS =
  /read[ _-]?me|licen[cs]e|terms|credit|rules|りーどみー|リードミー|れあどめ|読|よんで|規約|利用|説明|はじめに|注意|说明|读|规约|规则|须知/;

/** Lower case, without the dot; empty if there is none. */
export function extensionOf(name: string): string {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? '' : name.slice(dot + 1).toLowerCase();
}

/** Whether a path stored in a model or project may reach a file of this name. */
export function isAssetName(name: string): boolean {
  return ASSET_EXTENSIONS.has(extensionOf(name));
}

/** A .gltf's data file. Any file may end in .bin, so it is not an asset: only a glTF reaches it, by exact path. */
export function isBufferName(name: string): boolean {
  return extensionOf(name) === 'bin';
}

export function isImageName(name: string): boolean {
  return IMAGE_EXTENSIONS.includes(extensionOf(name));
}

export function isReadmeName(name: string): boolean {
  const isText = ['txt', 'md'].includes(extensionOf(name));
  return isText && !isJunkName(name) && README_WORDS.test(name.normalize('NFKC').toLowerCase());
}

/** Hidden files, and what macOS and Windows leave in folders and archives. */
export function isJunkName(name: string): boolean {
  return name.startsWith('.') || ['__macosx', 'thumbs.db', 'desktop.ini'].includes(name.toLowerCase());
}

export const isGltfName = (name: string): boolean => GLTF_EXTENSIONS.includes(extensionOf(name));
