import type { Message } from '../../../formats/base/message.ts';
import type { Capture } from '../../../formats/capture/capture.ts';
import type { Vac } from '../../../formats/x/read-vac.ts';
import type { Clip } from '../../document/clip.ts';
import type { ActorId, Project } from '../../document/project.ts';
import type { ProjectView } from '../project/view.ts';
import type { ProjectToWrite } from '../project/write-project.ts';
import type { Motion } from '../vmd/vmd-to-clips.ts';
import type { LoadedModel, Media } from './load-model.ts';

/** Where a file was found. */
export interface Origin {
  /** As `placeOf` gives it. */
  readonly place: string;
  /** It was picked out of an archive or a folder. */
  readonly isListed: boolean;
}

/** An actor, or the one that a model among the same files becomes. */
export type Recipient = ActorId | OpenedModel;

interface OpenedFile {
  readonly name: string;
  readonly origin?: Origin;
}

export interface OpenedModel extends OpenedFile {
  readonly kind: 'model';
  readonly asset: LoadedModel;
  readonly vac?: Vac;
}

export interface OpenedMotion extends Motion, OpenedFile {
  readonly kind: 'motion' | 'pose';
  readonly warnings: readonly Message[];
  /** The file's further animations, for the library. */
  readonly others?: readonly Clip[];
  /** The actor that its keys were made for, which takes it whatever comes before it. */
  readonly actor?: Recipient;
  /** That actor was one of several that would have done. */
  readonly isGuess?: boolean;
}

/** Motion for another skeleton. It must be converted into an `OpenedMotion` before it can be added. */
export interface OpenedCapture extends OpenedFile {
  readonly kind: 'capture';
  /** What errors call it. */
  readonly label: string;
  readonly capture: Capture;
  readonly warnings: readonly Message[];
  /** The rest of the file is a stage. */
  readonly onlyCamera?: boolean;
  /** The file read as scenery, where what moves in it may as well be a flag as a dancer or a face. */
  readonly asStage?: readonly Opened[];
}

export interface OpenedImage extends OpenedFile {
  readonly kind: 'image';
  readonly image: Media;
}

/** A song or a reference video, not yet decoded. */
export interface OpenedMedia extends OpenedFile {
  readonly kind: 'sound' | 'video';
  readonly file: Media;
}

/** A whole scene, which takes the place of the one that is open. */
export interface OpenedScene extends OpenedFile {
  readonly kind: 'scene';
  readonly project: Project;
  readonly models: readonly LoadedModel[];
  readonly images: readonly Media[];
  /** Its song and its reference video. */
  readonly media?: readonly Media[];
  readonly view: ProjectView;
  /** Assets that have changed, or for which only a namesake was found. */
  readonly warnings?: readonly Message[];
  /** What a project carries besides the document, to hand back to `writeProject`. */
  readonly kept?: Pick<ProjectToWrite, 'extras' | 'blobs' | 'thumbnail'>;
  /** It embeds assets that also have a place on disk. */
  readonly packed?: boolean;
  /** The .butai file to save back to, with the stamp of the bytes that were read. */
  readonly file?: { readonly name: string; readonly path: string; readonly stamp: string };
}

/** A file that has been read, and is not yet part of any project. Plain data, so a worker can send it. */
export type Opened = OpenedModel | OpenedMotion | OpenedCapture | OpenedImage | OpenedMedia | OpenedScene;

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
    if (item.kind === 'sound' || item.kind === 'video') return item.file;
    return (item.kind === 'scene' && item.media) || [];
  });
}
