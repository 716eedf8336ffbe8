import { keyAt } from '../../../document/find-keys.ts';
import type { Project } from '../../../document/project.ts';
import type { ShotFacts } from '../../../document/shot-facts.ts';
import {
  cameraTrack,
  factsOf,
  hasFacts,
  NO_FACTS,
  type Shot,
  shotAt,
  shotsOf,
  withShotNotes,
} from '../../../playback/scene/shots.ts';

/** The values of a shot's first and last keys, by which it is recognised after an edit. */
function marksOf(project: Project, { first, last }: Shot): string[] {
  return [first, last].flatMap((frame) => {
    const key = keyAt(cameraTrack(project), frame);
    return key ? Array.from(key.values).join() : [];
  });
}

/** After an edit that only moves keys, transfers each shot's facts to the shot's new position. */
export function carryShotNotes(before: Project, after: Project): Project {
  if (!before.shots || after.shots !== before.shots || cameraTrack(before) === cameraTrack(after)) return after;
  const [old, shots] = [shotsOf(before), shotsOf(after)];
  const identity = (project: Project, shot: Shot): string => [shot.first, ...marksOf(project, shot)].join(' ');
  const stood = new Set(old.map((shot) => identity(before, shot)));
  const byMark = new Map<string, Shot[]>();
  // A shot that the edit left alone cannot be another shot's new position, however alike they are.
  for (const shot of shots.filter((each) => !stood.has(identity(after, each)))) {
    for (const mark of marksOf(after, shot)) byMark.set(mark, [...(byMark.get(mark) ?? []).slice(-63), shot]);
  }
  const [carried, gone] = [new Map<Shot, ShotFacts>(), new Set<Shot>()];
  for (const shot of old.filter(hasFacts)) {
    const alike = marksOf(before, shot).flatMap((mark) => byMark.get(mark) ?? []);
    const inPlace = [shotAt(shots, shot.first)].filter(({ first }) => first === shot.first);
    const stayed = inPlace.find((each) => identity(after, each) === identity(before, shot));
    const nearest = alike.toSorted((a, b) => Math.abs(a.first - shot.first) - Math.abs(b.first - shot.first));
    const found = stayed ?? nearest[0] ?? inPlace[0];
    if (found && (found === stayed || !carried.has(found))) carried.set(found, shot);
    if (found && (found.last < shot.first || found.first > shot.last)) gone.add(shot);
  }
  // A new shot inherits from the old shot that contains its frames, unless that shot has moved away.
  const factsFor = (shot: Shot): ShotFacts => {
    const whole = shotAt(old, shot.first);
    const isPart = !gone.has(whole) && shot.last <= whole.last;
    return carried.get(shot) ?? (isPart ? { ...whole, name: '' } : { ...NO_FACTS, fit: whole.fit });
  };
  return withShotNotes(
    after,
    shots.map((shot) => ({ ...factsOf(factsFor(shot)), first: shot.first })),
  );
}
