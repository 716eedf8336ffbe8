/** The parts of a file that a message may name as `part`. A window translates each as `part.<name>`. */
export const FILE_PARTS = [
  'header',
  'list of files',
  'vertices',
  'normals',
  'UVs',
  'weights',
  'transforms',
  'faces',
  'textures',
  'materials',
  'bones',
  'IK chains',
  'morphs',
  'display groups',
  'English names',
  'toon names',
  'rigid bodies',
  'joints',
  'soft bodies',

  'models',
  'accessories',
  'bone keys',
  'morph keys',
  'camera keys',
  'light keys',
  'self-shadow keys',
  'visibility keys',
] as const;

export type FilePart = (typeof FILE_PARTS)[number];
