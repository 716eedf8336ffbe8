// The public `butai/formats`. Whatever is exported here must keep working, so it is kept small.
export { readZip, type ZipEntry } from './archive/read-zip.ts';
export { detectKind, type FileKind } from './detect.ts';
export { InputError, type Message } from './message.ts';
export { readPmd } from './pmd/read-pmd.ts';
export type { Pmm, PmmOptions } from './pmm/pmm.ts';
export { readPmm } from './pmm/read-pmm.ts';
export type { Bone, Material, Model, Morph } from './pmx/model.ts';
export { readPmx } from './pmx/read-pmx.ts';
export { writePmx } from './pmx/write-pmx.ts';
export { decodeCp932, encodeCp932 } from './text/cp932.ts';
export { readVmd } from './vmd/read-vmd.ts';
export type { KeyColumns, NamedKeyColumns, Vmd } from './vmd/vmd.ts';
export { writeVmd } from './vmd/write-vmd.ts';
export { readVpd } from './vpd/read-vpd.ts';
export type { VpdPose } from './vpd/vpd.ts';
export { writeVpd } from './vpd/write-vpd.ts';
export { readVac, type Vac } from './x/read-vac.ts';
export { readX } from './x/read-x.ts';
