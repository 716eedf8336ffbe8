import type * as z from 'zod/mini';
import type { Message } from '../../../formats/base/message.ts';
import type { ClipId } from '../../document/clip.ts';
import type { ActorId, Metadata, Project } from '../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import type { Selection } from '../../document/selection.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import type { Models } from '../../playback/skeleton/models.ts';

export interface EditState {
  readonly project: Project;
  readonly selection: Selection;
  /** Bones that are posed by hand get automatic curves. It is given for one edit, and is no part of its result. */
  readonly ease?: boolean;
}

export interface EditResult extends EditState {
  /** Messages for the user about this edit, such as how many keys were merged. */
  readonly notes?: readonly Message[];
  readonly moved?: MovedKeys;
}

/** Where an edit moved keys, so that the strips and shots around them can be adjusted. */
export interface MovedKeys {
  readonly clips: readonly ClipId[];
  /** The last frame on which a moved key landed. */
  readonly last: number;
  /** Keys from frame `from` on were pushed `by` frames to make room. */
  readonly push?: { readonly from: number; readonly by: number };
}

/** The frames of one or more channels that an edit may change. */
export interface Reach {
  /** Absent for the scene's own tracks, such as the camera and the light. */
  readonly actor?: ActorId;
  /** Absent for all tracks of the actor or scene. The camera's parent track counts as `camera`. */
  readonly kind?: TrackKind;
  /** The bone or morph, as the model spells it. Absent for all tracks of the kind. */
  readonly name?: string;
  readonly ranges: FrameRanges;
  /** True if it changes only because something that it depends on does, such as the dance that a dancer follows. */
  readonly indirect?: boolean;
}

/** Everything that may play differently after an edit, in scene frames. */
export type Footprint = readonly Reach[];

/** What the command line provides in addition to an edit's own flags. */
export interface CommandScope {
  /** The model's actor, or empty. */
  readonly actor: ActorId;
  /** The clips and track kinds that will be written. Their keys are selected. */
  readonly clips: readonly ClipId[];
  readonly kinds: readonly TrackKind[];
  /** True if `clips` and `kinds` cover the whole project, and no frame range was given. */
  readonly whole: boolean;
  /** The frame range given on the command line. */
  readonly range?: FrameRange;
  /** `range`, or else from frame 0 to the last key. */
  readonly frames: FrameRange;
}

/** Exposes an edit on the command line. Each parameter that has `help` becomes a flag. */
export interface EditCommand<Given> {
  readonly name: string;
  readonly help: string;
  /** What the command changes, and so what it writes. By default, whatever the output file can hold. A `group` is all the dancers. */
  readonly part?: 'model' | 'camera' | 'group';
  /** True if the command has no range flag: it works on whole clips, or its own flags choose the frames. */
  readonly withoutRange?: boolean;
  /** Whether syllables and expression blocks go along with the morph keys. By default they stay, with a warning. */
  movesBlocks?(scope: CommandScope): boolean;
  /** Supplies the parameters that have no flag. */
  params?(scope: CommandScope): Partial<Given>;
}

/** A pure function from one project to the next, so it needs no inverse. `applyEdit` enforces its footprint. */
export interface Edit<Id extends string = string, Params = unknown, Given = unknown> {
  /** Never rename an id: journals store the ids of edits that are waiting to be keyed. */
  readonly id: Id;
  /** The undo step's name in English. Its translations have the id `edit.<id>`. */
  readonly label: string;
  readonly params: z.ZodMiniType<Params, Given>;
  readonly command?: EditCommand<Given>;
  footprint(state: EditState, params: Params, models: Models): Footprint;
  /** A long edit calls `progress` with a fraction from 0 to 1. */
  run(state: EditState, params: Params, models: Models, progress?: (fraction: number) => void): EditResult;

  /** True if the edit works on selected keys or on played values. It then gets `timelineView` as its project. */
  readonly inTimeline?: boolean | { where(params: Params): boolean };
  /** True if the edit changes the selected keys themselves, so that it can change a fully selected dance as a whole. */
  readonly changesSelection?: boolean;
  /** The camera frames that the user targeted. If they lie in one locked shot, that shot may change. */
  aim?(state: EditState, params: Params): FrameRange | undefined;
  /** How to treat other locked shots in the footprint. By default they are skipped; `carry` moves them too. */
  locks?(params: Params): 'skip' | 'refuse' | 'carry';
  /** True if the edit updates the shots' names, locks and other facts itself. */
  readonly notesShots?: boolean;

  /** Whether the edit takes long enough to need a worker. */
  isLong?(state: EditState, params: Params, models: Models): boolean;
  /** The parts of the document that the result depends on, compared by identity. By default the whole document. */
  reads?(state: EditState, params: Params): readonly unknown[];
  /** The meshes that the edit needs. By default a worker is sent only bones. */
  readonly meshes?: 'dancers' | 'all';
}

/** An edit whose types are inferred from its id and schema alone, minus the fields named in `Without`. */
export type EditDefinition<Id extends string, Params, Given, Without extends keyof Edit = never> = {
  readonly id: Id;
  readonly params: z.ZodMiniType<Params, Given>;
} & Omit<Edit<string, NoInfer<Params>, NoInfer<Given>>, 'id' | 'params' | Without>;

export function defineEdit<const Id extends string, Params, Given>(
  edit: EditDefinition<Id, Params, Given>,
): Edit<Id, Params, Given> {
  return edit;
}

/** Caches a plan that both `run` and `footprint` need, keyed by the params object, which is new for each call. */
export function plannedOnce<Params extends object, Plan>(
  plan: (state: EditState, params: Params, models: Models) => Plan,
): (state: EditState, params: Params, models: Models) => Plan {
  const plans = new WeakMap<Params, { readonly plan: Plan }>();
  return (state, params, models) => {
    const known = plans.get(params) ?? { plan: plan(state, params, models) };
    plans.set(params, known);
    return known.plan;
  };
}

/** Sets fields of the project, and keeps the selection. */
export function withMetadata(state: EditState, change: Partial<Metadata>): EditState {
  return { ...state, project: { ...state.project, ...change } };
}
