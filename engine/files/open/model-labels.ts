import type { Actor } from '../../document/project.ts';

/** Each actor's name, with its file name or a number added if another actor has the same name. */
export function labelsOf(actors: readonly Actor[]): string[] {
  const withFiles = actors.map(({ name, asset }) => {
    const namesakes = actors.filter((other) => other.name === name);
    const isToldByFile = namesakes.some((other) => other.asset?.name !== asset?.name);
    return asset && isToldByFile ? `${name} (${asset.name})` : name;
  });
  return withFiles.map((label, at) => {
    const rank = withFiles.slice(0, at).filter((other) => other === label).length;
    return rank > 0 ? `${label} (${rank + 1})` : label;
  });
}
