import { actorName } from '../../../engine/document/actor-names.ts';
import type { Problem } from '../../../engine/document/problem.ts';
import { type Actor, findActor, type Project } from '../../../engine/document/project.ts';
import { type FaultCode, SHOT_FAULTS } from '../../../engine/document/shot-facts.ts';
import { keyCount, type Track, trackId } from '../../../engine/document/track.ts';
import { tracksOfActor } from '../../../engine/files/checks/find-problems.ts';
import type { Message } from '../../../formats/base/message.ts';
import { bothNames, useNameSettings } from '../../base/state/name-language.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { t } from './messages.ts';

/** If a model lacks more bones or morphs than this, they are grouped on one line, which names this many. */
const FEW = 3;

export interface Line {
  readonly id: string;
  /** The first problem represents the rest. */
  readonly problems: readonly Problem[];
  readonly text: string;
  /** The line stands for one kind of fault of the camera, and lists its shots. */
  readonly shots?: 'faulty' | 'intended';
  /** The line stands for one kind of fault of a dancer's limbs, and lists its spans. */
  readonly spans?: boolean;
}

export const faultOf = ({ code }: Problem): FaultCode | undefined => SHOT_FAULTS.find((fault) => fault === code);

/** One line for each kind of fault, and one for all that are marked as intended. */
function shotLines(problems: readonly Problem[]): Line[] {
  const lines = SHOT_FAULTS.map((code): Line => {
    const own = problems.filter((problem) => problem.code === code && !problem.harmless);
    return { id: code, problems: own, shots: 'faulty', text: t(`problems.shots.${code}`, { count: own.length }) };
  });
  const marked = problems.filter((problem) => faultOf(problem) && problem.harmless);
  const text = t('problems.shots.intended', { count: marked.length });
  return [...lines, { id: 'intended', problems: marked, shots: 'intended', text } as const].filter(
    (line) => line.problems.length > 0,
  );
}

const LIMB_FAULTS = ['limb-inside-body', 'foot-slides'] as const;

function spanLines(project: Project, problems: readonly Problem[]): Line[] {
  return project.actors.flatMap((actor) =>
    LIMB_FAULTS.flatMap((code) => {
      const own = problems.filter((problem) => problem.code === code && problem.actor === actor.id);
      const text = t(`problems.spans.${code}`, { count: own.length, name: actorName(project, actor) });
      return own.length > 0 ? { id: `${actor.id} ${code}`, problems: own, spans: true, text } : [];
    }),
  );
}

/** The lines that count as problems. */
export function openLines(lines: readonly Line[]): Line[] {
  return lines.filter(({ shots }) => shots !== 'intended');
}

/** Adds the English name but keeps the track's own, since its spelling is what causes the problem. */
function withShownName({ message, track }: Problem): Message {
  const { name } = message.values;
  if (track === undefined || typeof name !== 'string' || !useNameSettings.getState().englishNames) return message;
  const shown = bothNames(track === trackId('morph', name) ? 'morph' : 'bone', { name });
  return { ...message, values: { ...message.values, name: shown }, text: message.text.replace(name, () => shown) };
}

/** Groups missing bones or morphs, most keyed first: a dance for another model may move a hundred skirt bones. */
function groupedLines(project: Project, actor: Actor, problems: readonly Problem[]): Line[] {
  const { tracks } = tracksOfActor(project, actor);
  const trackOf = ({ track }: Problem): Track | undefined => tracks.get(track ?? '');
  return (['bone', 'morph'] as const).flatMap((kind) => {
    const missing = problems
      .filter((each) => each.code === 'unbound-track' && each.actor === actor.id && trackOf(each)?.kind === kind)
      .sort((a, b) => keyCount(trackOf(b)) - keyCount(trackOf(a)));
    if (missing.length <= FEW) return [];
    const names = missing.slice(0, FEW).map(({ name }) => name);
    const values = { name: actorName(project, actor), total: missing.length, names: names.join(', ') };
    return { id: `${actor.id} ${kind}`, problems: missing, text: t(`problems.${kind}Crowd`, values) };
  });
}

/** Most motions have dozens of motionless tracks for their own model's bones. Those get one line per actor. */
export function linesOf(project: Project, problems: readonly Problem[]): Line[] {
  const several = project.actors.filter(({ kind }) => kind === 'model').length > 1;
  const serious = problems.filter((problem) => !problem.harmless && !faultOf(problem) && problem.last === undefined);
  const grouped = project.actors.flatMap((actor) => groupedLines(project, actor, serious));
  const inGroups = new Set(grouped.flatMap((line) => line.problems));
  const single = serious
    .filter((problem) => !inGroups.has(problem))
    .map((problem) => {
      const actor = several ? findActor(project, problem.actor) : undefined;
      const owner = actor && actorName(project, actor);
      const text = showMessage(withShownName(problem), problem.file ?? owner);
      return { id: [problem.actor, problem.track, problem.notice, text].join(), problems: [problem], text };
    });
  const idle = project.actors.flatMap((owner) => {
    const [id, name] = [owner.id, actorName(project, owner)];
    const own = problems.filter(({ harmless, actor }) => harmless && actor === id);
    return own.length > 0 ? { id, problems: own, text: t('problems.idle', { count: own.length, name }) } : [];
  });
  return [...single, ...grouped, ...spanLines(project, problems), ...shotLines(problems), ...idle];
}
