import { memoize } from '../../formats/base/memoize.ts';
import type { Message } from '../../formats/base/message.ts';
import type { Vec3 } from '../../formats/base/vectors.ts';
import type { Placement } from '../math/transform.ts';
import type { Look } from './chosen-look.ts';
import { type Clip, type ClipId, EMPTY_CLIP, lastFrameOfClip, withTracks } from './clip.ts';
import { type Expression, type Face, lastFrameOfFace } from './face.ts';
import type { Finish } from './finish.ts';
import type { Formation } from './formations.ts';
import { type Layer, stripsOf, timeOf } from './layers.ts';
import type { ShotNote } from './shot-facts.ts';
import type { SingerSpan } from './singers.ts';
import type { SongSection } from './song-sections.ts';
import { emptyTrack, type Track, trackId } from './track.ts';
import type { TrackKind } from './track-kinds.ts';

export type ActorId = string;

/** A reference to a file. The file's bytes are stored outside the document. */
export interface AssetRef {
  readonly name: string;
  /** SHA-256 of the bytes, in hex. Empty if the file was never found. */
  readonly hash: string;
  /** The last known path on disk. Absent for a file that did not come from disk. */
  readonly path?: string;
  /** The file's path inside the archive, if `path` is an archive. */
  readonly entry?: string;
}

/** Where a model stands, for the whole scene. An accessory has keys instead. */
export interface ActorPlacement extends Placement {
  /** Scales the model and its motion about `position`. Absent for 1. */
  readonly scale?: number;
}

/** A model, a stage or an accessory in the scene. */
export interface Actor {
  readonly id: ActorId;
  readonly kind: 'model' | 'accessory';
  /** The name that its file gives it, by which motions are matched to it. Show `actorName` instead. */
  readonly name: string;
  /** The name that the user gave it. */
  readonly label?: string;
  /** Absent for a motion that was opened without a model. */
  readonly asset?: AssetRef;
  /** Images that the user chose to replace missing textures. `stored` is the texture's path in the model. */
  readonly textures?: readonly { readonly stored: string; readonly file: AssetRef }[];
  /** Bottom layer first. An actor always has at least one strip, and an accessory exactly one plain strip. */
  readonly layers: readonly Layer[];
  /** The clip whose keys are being edited, one of those that the strips play. By default the first strip's. */
  readonly open?: ClipId;
  readonly placement: ActorPlacement;
  /** Lower is drawn first. */
  readonly drawOrder: number;
  readonly additive: boolean;
  readonly edgeScale: number;
  readonly selfShadow: boolean;
  /** False stops the actor from casting a ground shadow. */
  readonly groundShadow?: boolean;
  /** False switches the actor's physics off, so hair and skirts follow their keys. */
  readonly physics?: boolean;
  /** The indices of the materials that the user has made glow. */
  readonly glowing?: readonly number[];
  /** Set for an accessory that only carries an MME effect, and is never drawn: the path that the PMM stored for it. */
  readonly carrier?: string;
  readonly face?: Face;
  /** The x at which Butai stood her when she arrived. While she is still there, Butai may find her a better place. */
  readonly arrivedAt?: number;
}

/** A bone that something follows. Parent keys hold indices into `Project.outsideParents`, so it only grows. */
export interface OutsideParent {
  readonly actor: ActorId;
  readonly bone: string;
}

/** The longest side of a picture, in pixels. */
export const MAX_OUTPUT_SIDE = 8192;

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

/** Reports what was repaired or dropped when a file was opened. It is kept until the user dismisses it. */
export interface Notice {
  readonly code: 'damaged-file' | 'not-carried-over';
  readonly file: string;
  readonly message: Message;
}

export interface Marker {
  readonly frame: number;
  readonly name: string;
}

/** The skeleton that a motion or shot was made for, kept so that it can be refitted after the model is gone. */
export interface StoredBody {
  /** The hash of `skeleton`. */
  readonly hash: string;
  /** A PMX with the model's bones, and two vertices that mark the model's top and the size of its head. */
  readonly skeleton: Uint8Array<ArrayBuffer>;
}

export const MIN_BPM = 20;
export const MAX_BPM = 480;
export const MAX_BEATS_PER_BAR = 12;

/** When a beat falls, in seconds from the start of the song. Beat 0 is the first of bar 1, and `beat` may be fractional. */
export interface BeatTime {
  readonly beat: number;
  readonly time: number;
}

/** Beats, unbounded in both directions. The grid is in song time, so it moves with the song. */
export interface BeatGrid {
  /** The typical tempo, if it changes. */
  readonly bpm: number;
  /** The time of the first beat of bar 1, in seconds from the start of the song. */
  readonly first: number;
  readonly beatsPerBar: number;
  /**
   * Present if the tempo changes: two or more beats in order, between which the others are evenly spaced. The tempo at
   * each end goes on. `first` is then the time that this gives to beat 0.
   */
  readonly tempoMap?: readonly BeatTime[];
  /** The whole beats that the user has put in place, in order, and the tempo map as it is without them. */
  readonly pins?: { readonly beats: readonly number[]; readonly unpinned: readonly BeatTime[] };
}

/** A reference video to trace over. It never appears in an export. */
export interface Reference {
  readonly file: AssetRef;
  /** The frame on which the video starts, which may be fractional or negative. */
  readonly offset: number;
}

/** The whole document, as plain immutable data. */
export interface Project {
  /** In the order in which they were opened. */
  readonly actors: readonly Actor[];
  readonly clips: ReadonlyMap<ClipId, Clip>;
  readonly outsideParents: readonly OutsideParent[];
  readonly stage: StageSettings;
  readonly physics?: PhysicsSettings;
  readonly sound?: AssetRef;
  /** The frame on which the song starts, which may be fractional or negative. Absent for 0. */
  readonly soundOffset?: number;
  /** A project can have a beat grid without a song. */
  readonly beats?: BeatGrid;
  /** In order, each starting where the one before ends. A project can have sections without a song. */
  readonly sections?: readonly SongSection[];
  readonly reference?: Reference;
  readonly notices: readonly Notice[];
  /** In frame order, at most one on a frame. */
  readonly markers?: readonly Marker[];
  /** In frame order. */
  readonly shots?: readonly ShotNote[];
  readonly expressions?: readonly Expression[];
  /** The "who sings" row, in frame order. Spans never overlap. */
  readonly singers?: readonly SingerSpan[];
  readonly bodies?: readonly StoredBody[];
  /** In frame order, at most one on a frame. */
  readonly formations?: readonly Formation[];
  /** The whole video's look. Absent for MMD's own picture. */
  readonly look?: Look;
  readonly finish?: Finish;
}

/** Everything in a project except its clips. It is small, so a patch stores a full copy. */
export type Metadata = Omit<Project, 'clips'>;

/** The clip of the camera, light, self-shadow, gravity, look and focus tracks. */
export const SCENE_CLIP: ClipId = 'scene';

export const FRAMES_PER_SECOND = 30;

export const NO_PLACEMENT: Placement = { position: [0, 0, 0], rotation: [0, 0, 0] };

export const SCALE_RANGE = { min: 0.01, max: 100 } as const;

export function scaleOf({ placement }: Actor): number {
  return placement.scale ?? 1;
}

/** Whether the actor is moved or turned away from the origin. */
export function isPlaced({ placement: { position, rotation } }: Actor): boolean {
  return [...position, ...rotation].some((value) => value !== 0);
}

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

/**
 * Identifies a file by content and location, since the same model in another folder may have other textures. Cached,
 * since playback asks for every actor's asset key on every frame.
 */
export const assetKey = memoize(
  ({ hash, path, name, entry = '' }: AssetRef): string => `${hash}|${path ?? name}|${entry}`,
);

/** The actor's open clip, whose keys are being edited. Playback uses the actor's layers instead. */
export function clipIdOf(actor: Actor): ClipId {
  return actor.open ?? (actor.layers[0].strips[0] ?? stripsOf(actor.layers)[0]).clip;
}

export function clipOf(project: Project, id: ClipId): Clip {
  return project.clips.get(id) ?? EMPTY_CLIP;
}

export function findActor(project: Pick<Project, 'actors'>, id: ActorId | undefined): Actor | undefined {
  const { actors } = project;
  for (let index = 0; index < actors.length; index++) if (actors[index].id === id) return actors[index];
  return undefined;
}

/** The clip's track of this kind and name, or an empty track if there is none. */
export function trackOf(project: Project, clip: ClipId, kind: TrackKind, name = ''): Track {
  return clipOf(project, clip).tracks.get(trackId(kind, name)) ?? emptyTrack(kind, name);
}

export function withClip(project: Project, id: ClipId, clip: Clip): Project {
  return project.clips.get(id) === clip ? project : { ...project, clips: new Map(project.clips).set(id, clip) };
}

export function withoutClips(project: Project, ids: readonly ClipId[]): Project {
  return ids.length === 0
    ? project
    : { ...project, clips: new Map([...project.clips].filter(([id]) => !ids.includes(id))) };
}

export function withTrack(project: Project, clip: ClipId, track: Track): Project {
  return withClip(project, clip, withTracks(clipOf(project, clip), [[trackId(track.kind, track.name), track]]));
}

function lastFrameOfLayers({ clips }: Project, layers: readonly Layer[]): number {
  return stripsOf(layers).reduce(
    (last, strip) => Math.max(last, Math.ceil(timeOf(strip, clips.get(strip.clip)).end)),
    0,
  );
}

/** The end of the actor's strips, or of the dance that she follows. */
export function lastFrameOfActor(project: Project, { layers }: Actor): number {
  return layers.reduce(
    (last, { follows }) => {
      const lead = follows && findActor(project, follows.lead);
      if (!follows || !lead) return last;
      return Math.max(last, lastFrameOfLayers(project, lead.layers) + (follows.delay ?? 0), lastFrameOfFace(lead.face));
    },
    lastFrameOfLayers(project, layers),
  );
}

/** Library clips that no strip plays do not count. */
export function lastFrameOfProject(project: Project): number {
  const ofScene = Math.max(lastFrameOfClip(clipOf(project, SCENE_CLIP)), project.formations?.at(-1)?.frame ?? 0);
  return project.actors.reduce(
    (last, actor) => Math.max(last, lastFrameOfActor(project, actor), lastFrameOfFace(actor.face)),
    ofScene,
  );
}
