import type { Message } from '../../../formats/base/message.ts';
import type { Capture } from '../../../formats/capture/capture.ts';
import type { Score } from '../../../formats/score/score.ts';
import type { Vac } from '../../../formats/x/read-vac.ts';
import type { Clip } from '../../document/clip.ts';
import type { Author } from '../../document/finish.ts';
import type { ActorId, Project } from '../../document/project.ts';
import type { ProjectView } from '../project/view.ts';
import type { ProjectToWrite } from '../project/write-project.ts';
import type { MotionClips } from '../vmd/vmd-to-clips.ts';
import type { LoadedModel, Media } from './load-model.ts';

/** Where a file was found. */
export interface Origin {
  /** The result of `placeOf`. */
  readonly place: string;
  /** True if the file was picked out of an archive or a folder. */
  readonly isListed: boolean;
  /** The zips in the same archive that could not be listed, with the causes. Only its first file has them. */
  readonly skipped?: readonly { readonly file: string; readonly message: Message }[];
}

/** An existing actor, or the actor that a model opened at the same time will become. */
export type Recipient = ActorId | OpenedModel;

interface OpenedFile {
  readonly name: string;
  readonly origin?: Origin;
}

export interface OpenedModel extends OpenedFile {
  readonly kind: 'model';
  readonly asset: LoadedModel;
  readonly vac?: Vac;
  /** About the .vac file. The model has its own. */
  readonly warnings?: readonly Message[];
}

export interface OpenedMotion extends MotionClips, OpenedFile {
  readonly kind: 'motion' | 'pose';
  readonly warnings: readonly Message[];
  /** Whom the readmes beside the file name. */
  readonly authors?: readonly Author[];
  /** The file's further animations, for the library. */
  readonly others?: readonly Clip[];
  /** The actor that the keys were converted for. It gets the motion regardless of the files' order. */
  readonly actor?: Recipient;
  /** True if `actor` was one of several equally good choices. */
  readonly isGuess?: boolean;
}

/** Motion for another skeleton. It must be converted into an `OpenedMotion` before it can be added. */
export interface OpenedCapture extends OpenedFile {
  readonly kind: 'capture';
  /** The name to use in error messages. */
  readonly label: string;
  readonly capture: Capture;
  readonly warnings: readonly Message[];
  /** True if only the camera is taken, because the rest of the file is a stage. */
  readonly onlyCamera?: boolean;
  /** The same file read as scenery, if what moves in it could be either a prop, such as a flag, or a performer. */
  readonly asStage?: readonly Opened[];
}

export interface OpenedImage extends OpenedFile {
  readonly kind: 'image';
  readonly image: Media;
}

/** A colour table, or a song or a reference video that is not yet decoded. */
export interface OpenedMedia extends OpenedFile {
  readonly kind: 'sound' | 'video' | 'cube';
  readonly file: Media;
}

/** What lips are made from. It adds nothing to a project until the user says whose lips, and from which frame. */
export type OpenedVocal = OpenedFile &
  ({ readonly kind: 'score'; readonly score: Score } | { readonly kind: 'lyrics'; readonly text: string });

/** A whole scene, which replaces the one that is open. */
export interface OpenedScene extends OpenedFile {
  readonly kind: 'scene';
  readonly project: Project;
  readonly models: readonly LoadedModel[];
  readonly images: readonly Media[];
  /** Its song, its reference video and its colour tables. */
  readonly media?: readonly Media[];
  readonly view: ProjectView;
  /** Warnings about assets that have changed, or for which only another file of the same name was found. */
  readonly warnings?: readonly Message[];
  /** What a project file holds besides the document, to pass back to `writeProject`. */
  readonly kept?: Pick<ProjectToWrite, 'extras' | 'blobs' | 'thumbnail'>;
  /** True if the file embeds assets that also have a path on disk. */
  readonly packed?: boolean;
  /** The .butai file to save back to, with the stamp of the bytes that were read. */
  readonly file?: { readonly name: string; readonly path: string; readonly stamp: string };
}

/** A file that has been read, and is not yet part of any project. Plain data, so a worker can send it. */
export type Opened = OpenedModel | OpenedMotion | OpenedCapture | OpenedImage | OpenedMedia | OpenedVocal | OpenedScene;

export const isVocal = (item: Opened): item is OpenedVocal => item.kind === 'score' || item.kind === 'lyrics';

export function modelsIn(opened: readonly Opened[]): LoadedModel[] {
  return opened.flatMap((item) => {
    if (item.kind === 'capture') return modelsIn(item.asStage ?? []);
    return item.kind === 'model' ? item.asset : item.kind === 'scene' ? item.models : [];
  });
}

export function imagesIn(opened: readonly Opened[]): Media[] {
  return opened.flatMap((item) => (item.kind === 'image' ? item.image : item.kind === 'scene' ? item.images : []));
}

export function mediaIn(opened: readonly Opened[]): Media[] {
  return opened.flatMap((item) => {
    if (item.kind === 'sound' || item.kind === 'video' || item.kind === 'cube') return item.file;
    return (item.kind === 'scene' && item.media) || [];
  });
}
