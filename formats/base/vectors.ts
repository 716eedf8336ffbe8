export type Vec3 = readonly [number, number, number];
export type Vec4 = readonly [number, number, number, number];
/** x, y, z, w. */
export type Quat = Vec4;
