export const MIB = 2 ** 20;

/** What Butai opens. Past one of these, a file is refused quickly or, for a frame, the one key is dropped. */
export const LIMITS = {
  /** Of one model, motion, pose or project. */
  fileBytes: 512 * MIB,
  frame: 1_000_000,
  /** Different names in one section of a VMD. */
  trackNames: 200_000,
  textureSide: 16_384,
  /** Unpacked, all entries together. */
  archiveBytes: 2 * 2 ** 30,
  archiveEntries: 10_000,
  /** Zips within zips, the outermost included. */
  archiveDepth: 4,
  /** Of a song, which is held decoded. */
  soundSeconds: 20 * 60,
  /** Joints of a BVH file, or nodes and placed meshes of a glTF. */
  nodes: 200_000,
  /** Drawn of one glTF, each placing counted. */
  triangles: 50_000_000,
  animations: 1000,
  /** Of the animations of one glTF or BVH file together, at 30 a second. */
  capturedFrames: 108_000,
  /** Frames times joints, or times morph targets, of one of those animations. */
  capturedPoses: 20_000_000,
  /** Blocks within blocks in a .x or BVH file. */
  nesting: 256,
} as const;
