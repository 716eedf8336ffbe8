import type { ReactNode } from 'react';

/** A name that is cut short before its closing brackets are, since they tell equal names apart. */
export function ClippedName({ name }: { name: string }): ReactNode {
  const start = name.endsWith(')') ? name.lastIndexOf(' (') : -1;
  return (
    <span className="name clipped-name">
      <span className="clip">{start > 0 ? name.slice(0, start) : name}</span>
      {start > 0 && <span className="clip">{name.slice(start)}</span>}
    </span>
  );
}
