import type * as z from 'zod/mini';
import type { Message } from '../../../formats/base/message.ts';
import type { ClipId } from '../../document/clip.ts';
import type { ActorId, Project } from '../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import type { Selection } from '../../document/selection.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import type { Models } from '../../playback/skeleton/models.ts';

export interface EditState {
  readonly project: Project;
  readonly selection: Selection;
}

export interface EditResult extends EditState {
  /** What the person should hear about this step, such as how many keys merged. */
  readonly notes?: readonly Message[];
  readonly moved?: MovedKeys;
}

/** Where an edit has put keys, for the strips and shots that they lie in. */
export interface MovedKeys {
  readonly clips: readonly ClipId[];
  /** The last frame on which some arrived. */
  readonly last: number;
  /** Keys from this frame on made room, by moving so many frames. */
  readonly push?: { readonly from: number; readonly by: number };
}

/** Some frames of one or more channels. */
export interface Reach {
  /** Absent for the camera, the light and the self shadow. */
  readonly actor?: ActorId;
  /** Absent for all that the actor or the scene has. What the camera follows counts as `camera`. */
  readonly kind?: TrackKind;
  /** Of the bone or morph, as the model spells it. Absent for all of the kind. */
  readonly name?: string;
  readonly ranges: FrameRanges;
}

/** All that may play differently after an edit, in scene frames. */
export type Footprint = readonly Reach[];

/** What a command line says besides an edit's own flags. */
export interface CommandScope {
  /** The model's actor, or empty. */
  readonly actor: ActorId;
  /** The clips and kinds that will be written, whose keys are selected. */
  readonly clips: readonly ClipId[];
  readonly kinds: readonly TrackKind[];
  /** They are all that the project has, and no frames were asked for. */
  readonly whole: boolean;
  /** The frames asked for. */
  readonly range?: FrameRange;
  /** The same, or from 0 to the last key. */
  readonly frames: FrameRange;
}

/** An edit as a command of the command line. Each parameter that has help becomes a flag. */
export interface EditCommand<Given> {
  readonly name: string;
  readonly help: string;
  /** What it changes, and so what it writes. By default whatever the output holds. */
  readonly part?: 'model' | 'camera';
  /** Its own flags say which frames it works on. */
  readonly withoutRange?: boolean;
  /** The parameters that no flag gives. */
  params?(scope: CommandScope): Partial<Given>;
}

/** A pure function. It has no inverse, and if it throws it has changed nothing. `runEdit` holds it to what it declares. */
export interface Edit<Id extends string = string, Params = unknown, Given = unknown> {
  /** Permanent: journals name the edits that wait to be keyed. */
  readonly id: Id;
  /** The name of its step in the history, in English. Its translations have the id `edit.` and the edit's. */
  readonly label: string;
  readonly params: z.ZodMiniType<Params, Given>;
  readonly command?: EditCommand<Given>;
  footprint(state: EditState, params: Params, models: Models): Footprint;
  /** A long one calls `progress` with the part that is done, from 0 to 1. */
  run(state: EditState, params: Params, models: Models, progress?: (part: number) => void): EditResult;

  /** It works on selected keys or on what plays, and so is given the `timelineView` in place of the project. */
  readonly inTimeline?: boolean | { where(params: Params): boolean };
  /** It changes the selected keys themselves, so with all of a dance selected it changes the dance as a whole. */
  readonly changesSelection?: boolean;
  /** The camera's frames that the person pointed it at. If they lie in one locked shot, that shot may change. */
  aim?(state: EditState, params: Params): FrameRange | undefined;
  /** What becomes of other locked shots in its footprint. By default they are skipped. `carry` moves them with the dance. */
  locks?(params: Params): 'skip' | 'refuse' | 'carry';
  /** It says itself what becomes of each shot's name, lock and other facts. */
  readonly notesShots?: boolean;

  /** Whether it takes long enough to need a worker. */
  isLong?(state: EditState, params: Params, models: Models): boolean;
  /** The parts of the document that its result rests on, compared by identity. By default all of it. */
  reads?(state: EditState, params: Params): readonly unknown[];
  /** The meshes that it looks at. By default a worker is sent only bones. */
  readonly meshes?: 'dancers' | 'all';
}

/** An edit whose types are inferred from its id and its schema alone, less the fields that `Without` names. */
export type EditDefinition<Id extends string, Params, Given, Without extends keyof Edit = never> = {
  readonly id: Id;
  readonly params: z.ZodMiniType<Params, Given>;
} & Omit<Edit<string, NoInfer<Params>, NoInfer<Given>>, 'id' | 'params' | Without>;

export function defineEdit<const Id extends string, Params, Given>(
  edit: EditDefinition<Id, Params, Given>,
): Edit<Id, Params, Given> {
  return edit;
}

/** A plan that an edit's `run` and its `footprint` both need. Checking gives each call parameters of its own, which key it. */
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
