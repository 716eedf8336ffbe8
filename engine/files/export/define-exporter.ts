import type * as z from 'zod/mini';
import type { Message } from '../../../formats/base/message.ts';
import type { FileBytes } from '../../../formats/binary/file-bytes.ts';
import type { Sound } from '../../../formats/sound/sound.ts';
import type { Actor } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { SimulatedFrames } from '../../playback/rigid-bodies/play-simulated.ts';
import type { AssetBytes } from '../project/packed-assets.ts';
import type { MotionClips } from '../vmd/vmd-to-clips.ts';
import type { ExportPart } from './export-parts.ts';
import type { GlbScene } from './glb/export-glb.ts';

export interface ExportScene extends GlbScene {
  /** Decoded only for an exporter whose subject is the song or the project. */
  readonly song?: Sound;
  /** The loaded files, only for an exporter whose subject is the project. */
  readonly assets?: readonly AssetBytes[];
}

/** The options that exporters share. The command line and the window each have one flag or field for each. */
export interface ExportChoices {
  readonly actor?: Actor;
  readonly tracks?: ExportPart;
  readonly range?: FrameRange;
  readonly frame?: number;
  readonly physics?: boolean;
  /** Copies every file that the output refers to. */
  readonly pack?: boolean;
  /** The absolute path of the output. */
  readonly path?: string;
  /** The keys of the file that is being overwritten. */
  readonly replaces?: MotionClips;
}

export interface ExportInput extends ExportScene, Omit<ExportChoices, 'physics'> {
  /** Present only if the user asked for baked physics. */
  readonly physics?: SimulatedFrames;
  /** Called with progress, from 0 to 1. */
  readonly progress: (fraction: number) => void;
}

export interface ExportedFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Exported<Bytes extends FileBytes = Uint8Array<ArrayBuffer>> {
  /** Empty for a folder. */
  readonly bytes: Bytes;
  /** What goes into the folder, or beside the file. */
  readonly files?: readonly ExportedFile[];
  readonly warnings: readonly Message[];
}

/** One kind of file that Butai writes. Its flags, its menu item and its dialog are all made from this. */
export interface Exporter<Id extends string = string, Params = unknown, Given = unknown> {
  /** The id of its command in the window. Never rename it: stored shortcuts refer to it. */
  readonly id: Id;
  /** In lower case, without the dot. Empty for an export that is a folder. */
  readonly extension: string;
  /** Its menu item, in English. The translations have the id `command.<id>`. */
  readonly title: string;
  /** The file type in a save dialog, in English. The translations have the id `fileType.<id>`. */
  readonly fileType: string;
  /** What it writes, for `--help`: "a motion". */
  readonly help: string;
  /**
   * `keys` exports one model's keys or the camera's, and needs only bones. `scene` also gets meshes and textures, and
   * `project` gets those, the song and the bytes of every file.
   */
  readonly subject: 'keys' | 'scene' | 'song' | 'project';
  /** Which of the `ExportChoices` it takes. */
  readonly options: readonly ('model' | 'range' | 'frame' | 'physics' | 'pack')[];
  /** The parts that `--tracks` may name. If absent, the exporter does not take that flag. */
  readonly parts?: readonly ExportPart[];
  /** Its own parameters, each of which needs a default or must be optional. */
  readonly params: z.ZodMiniType<Params, Given>;
  write(input: ExportInput, params: Params): Exported<FileBytes> | Promise<Exported<FileBytes>>;
}

export function defineExporter<const Id extends string, Params, Given>(
  exporter: Exporter<Id, Params, Given>,
): Exporter<Id, Params, Given> {
  return exporter;
}
