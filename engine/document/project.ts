import type { Message } from '../../formats/base/message.ts';
import type { Vec3 } from '../../formats/base/vectors.ts';
import type { Placement } from '../math/transform.ts';
import type { Fit } from './clip.ts';
import { type Clip, type ClipId, EMPTY_CLIP, lastFrameOfClip, withTracks } from './clip.ts';
import { type Layer, stripsOf, timeOf } from './layers.ts';
import { emptyTrack, type Track, trackId } from './track.ts';
import type { TrackKind } from './track-kinds.ts';

export type ActorId = string;

/** Names a file whose bytes stay outside the document. */
export interface AssetRef {
  readonly name: string;
  /** SHA-256 of the bytes, in hex. Empty if the file was never found. */
  readonly hash: string;
  /** Where it was last seen on disk. Absent for a file that has no place there. */
  readonly path?: string;
  /** Its path inside the archive at `path`. */
  readonly entry?: string;
}

/** A model, a stage or an accessory in the scene. */
export interface Actor {
  readonly id: ActorId;
  readonly kind: 'model' | 'accessory';
  readonly name: string;
  /** Absent for a motion that was opened without a model. */
  readonly asset?: AssetRef;
  /** Pictures that the person chose for textures that were not found. */
  readonly textures?: readonly { readonly stored: string; readonly file: AssetRef }[];
  /** Bottom first, and never without a strip. An accessory has one plain strip. */
  readonly layers: readonly Layer[];
  /** The clip, of one of its strips, whose keys are edited. By default the first strip's. */
  readonly open?: ClipId;
  readonly placement: Placement;
  /** Lower is drawn first. */
  readonly drawOrder: number;
  readonly additive: boolean;
  readonly edgeScale: number;
  readonly selfShadow: boolean;
  /** False keeps it from casting a ground shadow. */
  readonly groundShadow?: boolean;
  /** False makes its hair and skirt follow their keys. */
  readonly physics?: boolean;
}

/** A bone that something follows. Parent keys hold indices into `Project.anchors`, so that list only grows. */
export interface OutsideParent {
  readonly actor: ActorId;
  readonly bone: string;
}

export interface StageSettings {
  readonly width: number;
  readonly height: number;
  readonly background: Vec3;
  readonly backgroundImage?: AssetRef;
  readonly selfShadow: boolean;
  readonly groundShadow: boolean;
  readonly groundShadowBrightness: number;
  readonly groundShadowTranslucent: boolean;
}

export interface PhysicsSettings {
  /** Whether hair and skirts stop at height 0. */
  readonly floor: boolean;
}

/** What was repaired or left behind when a file was opened. It stays until it is dismissed. */
export interface Notice {
  readonly code: 'damaged-file' | 'not-carried-over';
  readonly file: string;
  readonly message: Message;
}

export interface Marker {
  readonly frame: number;
  readonly name: string;
}

/** From near to far. */
export const SIZES = ['face', 'bust', 'waist', 'knee', 'full', 'wide'] as const;
export type ShotSize = (typeof SIZES)[number];

/** A model that a motion or a shot was made for. It is kept so that they can be fitted on when the model is gone. */
export interface StoredBody {
  /** Of `skeleton`. */
  readonly hash: string;
  /** A PMX of its bones, with two vertices that mark its top and the size of its head. */
  readonly skeleton: Uint8Array<ArrayBuffer>;
}

export interface ShotFit extends Fit {
  /** The width over the height of the picture. */
  readonly aspect: number;
}

/** What the camera's keys cannot say of a shot. */
export interface ShotFacts {
  readonly name: string;
  /** Only an edit that is aimed at this shot may change it. */
  readonly locked: boolean;
  /** It was changed by hand, so Direct keeps it. */
  readonly edited?: boolean;
  /** The size that it was framed to. */
  readonly size?: ShotSize;
  /** The one dancer that it was framed on, or empty for the whole group. */
  readonly dancer?: ActorId;
  /** What it was made for or fitted to. Absent for a borrowed shot. */
  readonly fit?: ShotFit;
}

export interface ShotNote extends ShotFacts {
  /** The shot's first. */
  readonly frame: number;
}

/** A face, by morph name, so that it serves any model. */
export interface Expression {
  readonly name: string;
  readonly morphs: readonly { readonly name: string; readonly weight: number }[];
}

/** Evenly spaced beats, without end either way. It is in the song's time, so it moves with the song. */
export interface BeatGrid {
  readonly bpm: number;
  /** Seconds into the song of the first beat of bar 1. */
  readonly first: number;
  readonly beatsPerBar: number;
}

/** A video to trace. It is never part of a picture that is exported. */
export interface Reference {
  readonly file: AssetRef;
  /** The frame on which it starts, which may be fractional or negative. */
  readonly offset: number;
}

/** The whole document: plain data that is never written into. */
export interface Project {
  /** In the order of opening. */
  readonly actors: readonly Actor[];
  readonly clips: ReadonlyMap<ClipId, Clip>;
  readonly outsideParents: readonly OutsideParent[];
  readonly stage: StageSettings;
  readonly physics?: PhysicsSettings;
  readonly sound?: AssetRef;
  /** The frame on which the song starts, which may be fractional or negative. Absent for 0. */
  readonly soundOffset?: number;
  /** It needs no song. */
  readonly beats?: BeatGrid;
  readonly reference?: Reference;
  readonly notices: readonly Notice[];
  /** In frame order, at most one on a frame. */
  readonly markers?: readonly Marker[];
  /** In frame order. */
  readonly shots?: readonly ShotNote[];
  readonly expressions?: readonly Expression[];
  readonly bodies?: readonly StoredBody[];
}

/** All of a project but its keys. It is small, so a patch holds it whole. */
export type Metadata = Omit<Project, 'clips'>;

/** The clip of the camera, light, self-shadow and gravity tracks. */
export const SCENE_CLIP: ClipId = 'scene';

export const FRAMES_PER_SECOND = 30;

export const NO_PLACEMENT: Placement = { position: [0, 0, 0], rotation: [0, 0, 0] };

export const EMPTY_PROJECT: Project = {
  actors: [],
  clips: new Map([[SCENE_CLIP, EMPTY_CLIP]]),
  outsideParents: [],
  notices: [],
  stage: {
    width: 1920,
    height: 1080,
    background: [1, 1, 1],
    selfShadow: true,
    groundShadow: true,
    groundShadowBrightness: 1,
    groundShadowTranslucent: true,
  },
};

/** Every frame asks for each actor's key. */
const assetKeys = new WeakMap<AssetRef, string>();

/** One key for each file on disk, since the same model in another folder may have other textures. */
export function assetKey(asset: AssetRef): string {
  const known = assetKeys.get(asset);
  if (known !== undefined) return known;
  const key = `${asset.hash}|${asset.path ?? asset.name}|${asset.entry ?? ''}`;
  assetKeys.set(asset, key);
  return key;
}

/** The open clip. What the actor plays is its layers. */
export function clipIdOf(actor: Actor): ClipId {
  return actor.open ?? (actor.layers[0].strips[0] ?? stripsOf(actor.layers)[0]).clip;
}

export function clipOf(project: Project, id: ClipId): Clip {
  return project.clips.get(id) ?? EMPTY_CLIP;
}

export function findActor(project: Project, id: ActorId | undefined): Actor | undefined {
  const { actors } = project;
  for (let index = 0; index < actors.length; index++) if (actors[index].id === id) return actors[index];
  return undefined;
}

/** The track, or an empty one. */
export function trackOf(project: Project, clip: ClipId, kind: TrackKind, name = ''): Track {
  return clipOf(project, clip).tracks.get(trackId(kind, name)) ?? emptyTrack(kind, name);
}

export function withClip(project: Project, id: ClipId, clip: Clip): Project {
  return project.clips.get(id) === clip ? project : { ...project, clips: new Map(project.clips).set(id, clip) };
}

export function withTrack(project: Project, clip: ClipId, track: Track): Project {
  return withClip(project, clip, withTracks(clipOf(project, clip), [[trackId(track.kind, track.name), track]]));
}

export function lastFrameOfActor({ clips }: Project, { layers }: Actor): number {
  return stripsOf(layers).reduce(
    (last, strip) => Math.max(last, Math.ceil(timeOf(strip, clips.get(strip.clip)).end)),
    0,
  );
}

/** Clips that only lie in the library do not count. */
export function lastFrameOfProject(project: Project): number {
  const ofScene = lastFrameOfClip(clipOf(project, SCENE_CLIP));
  return project.actors.reduce((last, actor) => Math.max(last, lastFrameOfActor(project, actor)), ofScene);
}
