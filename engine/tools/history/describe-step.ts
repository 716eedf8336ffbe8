import { defineMessages, type Message } from '../../../formats/base/message.ts';
import { actorName } from '../../document/actor-names.ts';
import { say as sayOfTrack } from '../../document/messages.ts';
import type { Actor, Project } from '../../document/project.ts';
import { findActor } from '../../document/project.ts';
import { NO_END } from '../../document/ranges.ts';
import { TRACK_KINDS } from '../../document/track-kinds.ts';
import type { Footprint } from '../edit/define-edit.ts';
import { framesOfChanges } from './changes.ts';

export const say = defineMessages({
  'step.where': '{{what}}, {{frames}}',
  'step.frames': '{{first}}–{{last}}',
  'step.from': 'from {{first}}',
  'step.two': '{{first}}, {{second}}',
  'step.of': '{{name}}: {{what}}',
  'step.bones': '{{count}} bones',
  'step.morphs': '{{count}} morphs',
  'step.tracks': '{{count}} tracks',
  'step.name': '{{name}}',
  'step.scene': 'Whole scene',
});

const named = (name: string): Message => say('step.name', { name });

function channelsOf(own: Footprint, owner: string): Message {
  const names = [...new Set(own.map(({ name }) => name))];
  const [first, second] = names;
  if (!names.every(Boolean) || !first) return named(owner);
  if (names.length <= 2) return second ? say('step.two', { first, second }) : named(first);
  const [onlyBones, onlyMorphs] = (['bone', 'morph'] as const).map((kind) => own.every((reach) => reach.kind === kind));
  return say(onlyBones ? 'step.bones' : onlyMorphs ? 'step.morphs' : 'step.tracks', { count: names.length });
}

function subjectOfStep(changes: Footprint, actors: readonly Actor[]): Message {
  const owners = new Set(changes.map(({ actor }) => actor));
  const changed = actors.filter(({ id }) => owners.has(id));
  const [name, second] = changed.map((actor) => actorName({ actors }, actor));
  if (owners.size === 2 && second) return say('step.two', { first: name, second });
  if (owners.size > 1) return say('step.scene');
  if (changed.length === 0) {
    const subjects = changes.map(({ kind = 'camera' }) => TRACK_KINDS[kind].subject ?? 'camera');
    return sayOfTrack(`track.${subjects.includes('camera') ? 'camera' : subjects[0]}`);
  }
  const what = channelsOf(changes, name);
  const isOneOfSeveral = new Set(actors.flatMap(({ kind, id }) => (kind === 'model' ? id : []))).size > 1;
  return isOneOfSeveral && what.text !== name ? say('step.of', { name, what }) : what;
}

/** Describes what a step changed and where, as in "右腕, 600–700". Undefined if nothing or everything changed. */
export function describeChanges(all: Footprint, before: Project, after: Project): Message | undefined {
  const changes = all.filter(({ indirect }) => !indirect);
  const frames = framesOfChanges(changes);
  if (frames.length === 0) return undefined;
  const what = subjectOfStep(changes, [...after.actors, ...before.actors.filter(({ id }) => !findActor(after, id))]);
  const [first, last] = [frames[0][0], frames[frames.length - 1][1]];
  if (first === 0 && last === NO_END) return what.id === 'step.scene' ? undefined : what;
  const ends = { first: String(first), last: String(last) };
  const where = last === NO_END ? say('step.from', ends) : first === last ? ends.first : say('step.frames', ends);
  return say('step.where', { what, frames: where });
}
