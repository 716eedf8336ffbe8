import type { Model } from '../../../formats/pmx/model.ts';

/** A PMD's materials are only numbered, and an accessory's often have no name. Those go by their colour. */
const NAMELESS = /^(材質\d+)?$/;

/**
 * The materials of a model that glow when it replaces `old`, on which `ticked` glowed. They are matched by name, and the
 * second of one name with the second, so that an edited copy of a model keeps its ticks.
 */
export function glowingOn(model: Model, old: Model | undefined, ticked: readonly number[] = []): number[] | undefined {
  const keysOf = ({ materials }: Model): string[] => {
    const counts = new Map<string, number>();
    return materials.map(({ name, diffuse }) => {
      const key = NAMELESS.test(name) ? `${diffuse}` : name;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return `${counts.get(key)} ${key}`;
    });
  };
  const oldKeys = old ? keysOf(old) : [];
  const wanted = new Set(ticked.map((index) => oldKeys[index]));
  const glowing = keysOf(model).flatMap((key, index) => (wanted.has(key) ? index : []));
  return glowing.length > 0 ? glowing : undefined;
}
