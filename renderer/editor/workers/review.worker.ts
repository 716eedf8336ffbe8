import { expose } from 'comlink';
import { actorName } from '../../../engine/document/actor-names.ts';
import { contactClipsOf, leadOf } from '../../../engine/document/following.ts';
import { clipsOfActor } from '../../../engine/document/library.ts';
import { applyPatch, type Patch } from '../../../engine/document/patch.ts';
import type { Problem } from '../../../engine/document/problem.ts';
import { type ActorId, EMPTY_PROJECT } from '../../../engine/document/project.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { DanceEvent } from '../../../engine/tools/camera/events/dance-event.ts';
import { eventsOfScene } from '../../../engine/tools/camera/events/dance-events.ts';
import { reviewShots, type ShotReview } from '../../../engine/tools/camera/review/camera-faults.ts';
import type { PoseCache } from '../../../engine/tools/camera/review/footage.ts';
import { limbProblemsOf } from '../../../engine/tools/contacts/limb-problems.ts';
import { sameInputs } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';

let project = EMPTY_PROJECT;
let models: Models = new Map();
const posed: PoseCache = new Map();

/** Each actor's limb problems, with all that they were found from. */
let checked = new Map<ActorId, { readonly inputs: readonly unknown[]; readonly problems: readonly Problem[] }>();

let events: ReadonlyMap<ActorId, readonly DanceEvent[]> | undefined;

const reviewWorker = {
  /** `patch` is relative to the previous call's project. The dancers are posed again only if `danced` is true. */
  receive(patch: Patch, danced = false): void {
    project = applyPatch(project, patch);
    if (!danced) return;
    posed.clear();
    events = undefined;
  },
  /** Without a model, forgets the key. */
  setModel(key: string, model: Model | undefined): void {
    const others = [...models].filter(([other]) => other !== key);
    models = new Map(model ? [...others, [key, { model }]] : others);
  },
  shots: (): ShotReview[] => reviewShots(project, models, posed),
  events(): ReadonlyMap<ActorId, readonly DanceEvent[]> {
    events ??= eventsOfScene(project, models);
    return events;
  },
  limbs(): Problem[] {
    const entries = project.actors.map((actor) => {
      const dancers = [actor, leadOf(project, actor) ?? actor];
      const clips = [...dancers.flatMap(clipsOfActor), ...contactClipsOf(actor)].map((id) => project.clips.get(id));
      const layers = JSON.stringify(dancers.map((each) => each.layers));
      const inputs = [modelOf(models, actor), actorName(project, actor), layers, ...clips];
      const known = checked.get(actor.id);
      const isKnown = known && sameInputs(known.inputs, inputs);
      return [actor.id, isKnown ? known : { inputs, problems: limbProblemsOf(project, models, actor) }] as const;
    });
    checked = new Map(entries);
    return entries.flatMap(([, { problems }]) => problems);
  },
};

export type ReviewWorker = typeof reviewWorker;

expose(reviewWorker);
