import { actorName } from '../../../engine/document/actor-names.ts';
import type { ClipId } from '../../../engine/document/clip.ts';
import { followingOf } from '../../../engine/document/following.ts';
import { clipsOfActor, isCorrections } from '../../../engine/document/library.ts';
import { type Actor, clipIdOf, clipOf, type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import { type Track, type TrackId, trackId } from '../../../engine/document/track.ts';
import { ALL_KINDS, isGrouped, TRACK_KINDS, type TrackKind } from '../../../engine/document/track-kinds.ts';
import { bindClip, needsBinding } from '../../../engine/playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { timelineView } from '../../../engine/tools/edit/timeline-view.ts';
import { sameInputs } from '../../../formats/base/memoize.ts';
import type { Model, Named } from '../../../formats/pmx/model.ts';
import { shownNames, useNameSettings } from '../../base/state/name-language.ts';
import { useLanguage } from '../../base/translation/translate.ts';
import type { Subject } from '../../editor/state/focus.ts';
import { lookTrackName } from '../../editor/state/look-names.ts';
import { kindName } from '../../editor/state/track-names.ts';
import { prepareForUpcoming } from '../../editor/state/upcoming.ts';
import { idleReasons, unboundReason } from './idle-rows.ts';
import { t } from './messages.ts';

export interface RowTrack {
  readonly id: TrackId;
  readonly track: Track;
}

export interface Row {
  /** Unique, and the same from one revision to the next. */
  readonly id: string;
  readonly label: string;
  /** The name in the other language. */
  readonly aside?: string;
  readonly depth: number;
  readonly clip: ClipId;
  readonly subject: Subject;
  readonly actor?: Actor;
  /** The track that a leaf row keys, even if it has no keys yet. `index` is that of its bone or morph. */
  readonly own?: { readonly kind: TrackKind; readonly name: string; readonly id: TrackId; readonly index?: number };
  /** The tracks whose keys it shows: its own, or all of its group's. */
  readonly tracks: readonly RowTrack[];
  readonly children?: readonly Row[];
  /** Why its keys move nothing, if they do not. Such a row is greyed. */
  readonly idle?: string;
}

type Place = Pick<Row, 'clip' | 'subject' | 'actor' | 'depth'>;

function labelOfTrack(kind: TrackKind, name: string): string {
  if (kind === 'bone' || kind === 'morph') return name;
  if (kind === 'ik') return t('timeline.ikSwitch', { name });
  return name === '' ? kindName(kind) : t('timeline.parentOf', { name });
}

function trackRow(project: Project, place: Place, own: NonNullable<Row['own']>, item?: Named): Row {
  const track = clipOf(project, place.clip).tracks.get(own.id);
  const id = `${place.clip}/${own.index === undefined ? own.id : own.kind + own.index}`;
  const { label, aside } = shownNames(own.kind === 'morph' ? 'morph' : 'bone', item ?? own);
  return {
    ...place,
    id,
    own,
    label: labelOfTrack(own.kind, label),
    aside,
    tracks: track ? [{ id: own.id, track }] : [],
  };
}

function soleRow(project: Project, place: Place, kind: TrackKind): Row {
  return trackRow(project, place, { kind, name: '', id: trackId(kind) });
}

function groupRow(place: Place, id: string, label: string, children: readonly Row[], more?: Partial<Row>): Row {
  return {
    ...place,
    id: `${place.clip}/${id}`,
    label,
    children,
    tracks: children.flatMap((row) => row.tracks),
    idle: children.every((row) => row.idle) ? t('timeline.idle.group') : undefined,
    ...more,
  };
}

export const rowHasKeys = (row: Row): boolean => row.tracks.length > 0;

function modelGroups(project: Project, place: Place, model: Model): Row[] {
  const clip = clipOf(project, place.clip);
  const binding = bindClip(clip, model);
  const bound = new Map(Array.from(binding, ([id, index]) => [`${clip.tracks.get(id)?.kind}${index}`, id]));
  const inner = { ...place, depth: 2 };
  const reasonOf = idleReasons(project, place.actor, model);
  const listed = new Set<string>();
  const rowsOf = (kind: 'bone' | 'morph', index: number): Row[] => {
    const item = (kind === 'bone' ? model.bones : model.morphs)[index];
    if (!item || listed.has(kind + index)) return [];
    listed.add(kind + index);
    const row = (as: TrackKind): Row => ({
      ...trackRow(
        project,
        inner,
        { kind: as, name: item.name, id: bound.get(as + index) ?? trackId(as, item.name), index },
        item,
      ),
      idle: reasonOf(as, index),
    });
    if (kind === 'morph') return [row('morph')];
    return [row('bone'), ...(model.bones[index].ik ? [row('ik')] : []), ...[row('parent')].filter(rowHasKeys)];
  };
  const groups = model.displayGroups.map((group, index) => {
    const rows = group.items.flatMap((item) => rowsOf(item.kind, item.index));
    const { label, aside } = shownNames('bone', group);
    return groupRow(place, `group${index}`, label, rows, { aside });
  });
  const others = [
    ...model.bones.flatMap((_, index) => rowsOf('bone', index)),
    ...model.morphs.flatMap((_, index) => rowsOf('morph', index)),
  ];
  const unbound = [...clip.tracks]
    .filter(([id, track]) => needsBinding(track) && !binding.has(id))
    .map(
      ([id, { kind, name }]): Row => ({
        ...trackRow(project, inner, { kind, name, id }),
        idle: unboundReason(model, kind, name),
      }),
    );
  return [
    ...groups,
    groupRow(place, 'other', t('timeline.other'), others),
    groupRow(place, 'unbound', t('timeline.unbound'), unbound),
  ];
}

/** The groups for an actor with no model: its tracks by name, under Bones and Morphs. */
function looseGroups(project: Project, place: Place): Row[] {
  const rows = [...clipOf(project, place.clip).tracks]
    .filter(([, track]) => needsBinding(track))
    .map(([id, { kind, name }]) => trackRow(project, { ...place, depth: 2 }, { kind, name, id }));
  const isMorph = (row: Row): boolean => row.own?.kind === 'morph';
  return [
    groupRow(
      place,
      'bones',
      t('timeline.bones'),
      rows.filter((row) => !isMorph(row)),
    ),
    groupRow(place, 'morphs', t('timeline.morphs'), rows.filter(isMorph)),
  ];
}

/** A model has hundreds of rows, so they are kept for as long as all that they show is unchanged. */
const keptGroups = new WeakMap<Actor, { readonly inputs: readonly unknown[]; readonly groups: Row[] }>();

function groupsOf(project: Project, place: Place, actor: Actor, model: Model): Row[] {
  const labels = [useLanguage.getState(), useNameSettings.getState()];
  const [inputs, kept] = [
    [model, clipOf(project, place.clip), project.outsideParents, ...labels],
    keptGroups.get(actor),
  ];
  const groups = kept && sameInputs(kept.inputs, inputs) ? kept.groups : modelGroups(project, place, model);
  keptGroups.set(actor, { inputs, groups });
  return groups;
}

prepareForUpcoming(function* (upcoming, models) {
  const project = timelineView(upcoming, []);
  for (const actor of project.actors) yield void actorRow(project, models, actor);
});

function actorRow(project: Project, models: Models, actor: Actor): Row {
  const place: Place = { clip: clipIdOf(actor), subject: 'actor', actor, depth: 1 };
  const model = modelOf(models, actor);
  const groups =
    actor.kind === 'accessory' ? [] : model ? groupsOf(project, place, actor, model) : looseGroups(project, place);
  const rows = [
    soleRow(project, place, actor.kind === 'model' ? 'visibility' : 'accessory'),
    ...[soleRow(project, place, 'parent')].filter(rowHasKeys),
    ...groups.filter((group) => group.children?.length),
  ];

  const name = clipOf(project, place.clip).name || (isCorrections(actor, place.clip) && t('timeline.corrections'));
  const open = (clipsOfActor(actor).length > 1 || followingOf(actor)) && name;
  return groupRow({ ...place, depth: 0 }, 'actor', [actorName(project, actor), open].filter(Boolean).join(' · '), rows);
}

/** A group with a row for the focus and for each of the look's values that has keys. */
function lookRows(project: Project): Row[] {
  const place: Place = { clip: SCENE_CLIP, subject: 'look', depth: 1 };
  const rows = [...clipOf(project, SCENE_CLIP).tracks]
    .filter(([, { kind }]) => TRACK_KINDS[kind].subject === 'look')
    .map(([id, { kind, name }]) => ({
      ...trackRow(project, place, { kind, name, id }),
      label: lookTrackName(name) || kindName(kind),
      aside: undefined,
    }));
  return rows.length > 0 ? [groupRow({ ...place, depth: 0 }, 'look', kindName('look'), rows)] : [];
}

/** Every row, folded or not. */
export function rowTree(project: Project, models: Models): Row[] {
  const ofScene = ALL_KINDS.flatMap((kind) => {
    const { subject, alwaysListed } = TRACK_KINDS[kind];
    if (!subject || isGrouped(subject)) return [];
    const place: Place = { clip: SCENE_CLIP, subject, depth: 0 };
    const follows = kind === 'camera' ? [soleRow(project, { ...place, depth: 1 }, 'parent')] : [];
    return [soleRow(project, place, kind), ...follows].filter(
      (row, at) => (alwaysListed && at === 0) || rowHasKeys(row),
    );
  });
  return [...ofScene, ...lookRows(project), ...project.actors.map((actor) => actorRow(project, models, actor))];
}
