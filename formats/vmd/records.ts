export const SIGNATURE_BYTES = 30;
export const SIGNATURE_STEM = 'Vocaloid Motion Data';

export const RECORD_BYTES = { bone: 111, morph: 23, camera: 61, oldCamera: 36, light: 28, shadow: 9 } as const;

/** A camera curve is stored as x1, x2, y1, y2: this swap leads to x1, y1, x2, y2, and back. */
export const CAMERA_CURVE_ORDER = [0, 2, 1, 3] as const;
