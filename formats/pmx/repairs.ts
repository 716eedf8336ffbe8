import type { Message } from '../base/message.ts';
import { type FilePart, partName } from '../binary/parts.ts';
import { excerpt } from '../text/numbers.ts';
import { say } from './messages.ts';

type RepairId = 'pmx.nonFinite' | 'pmx.badReferences' | 'pmx.cycles' | 'pmx.materialRuns' | 'pmx.zeroNormals';

/** Counts the visible repairs, so that each kind gives one warning, which names the first item affected. */
export class Repairs {
  private readonly tallies = new Map<string, { id: RepairId; part: FilePart; count: number; place: string }>();
  private item: { part: FilePart; index: number; name: string } = { part: 'header', index: 0, name: '' };

  /** Sets the item that the following repairs apply to. */
  at(part: FilePart, index: number, name = ''): this {
    this.item = { part, index, name };
    return this;
  }

  note(id: RepairId, count = 1): void {
    if (count === 0) return;
    const { part, index, name } = this.item;
    const tally = this.tallies.get(id + part);
    if (tally) tally.count += count;
    else this.tallies.set(id + part, { id, part, count, place: `#${index} ${excerpt(name)}`.trim() });
  }

  /** Returns `index`, or -1 if it is out of range. A stored -1 is not a fault, and `shows` reports the others. */
  index(index: number, length: number, shows = true): number {
    if (index >= -1 && index < length) return index;
    if (shows) this.note('pmx.badReferences');
    return -1;
  }

  has(index: number, length: number, shows = true): boolean {
    return this.index(index, length, shows) >= 0;
  }

  warnings(): Message[] {
    return Array.from(this.tallies.values(), ({ id, part, ...values }) => say(id, { ...values, part: partName(part) }));
  }
}

/**
 * Sets to -1, in place, each link that closes a cycle. `links[n]` lists the nodes that node `n` leads to. Some editors
 * write a link from a node to itself for "none", so `onCut` is not called for those.
 */
export function cutCycles(links: readonly number[][], onCut: (node: number) => void): void {
  const onPath = new Uint8Array(links.length);
  const followed = new Uint32Array(links.length);
  for (let start = 0; start < links.length; start++) {
    const path = [start];
    while (path.length > 0) {
      const node = path[path.length - 1];
      onPath[node] = 1;
      if (followed[node] === links[node].length) {
        onPath[node] = 0;
        path.pop();
        continue;
      }
      const place = followed[node]++;
      const next = links[node][place];
      if (next < 0) continue;
      if (onPath[next]) {
        links[node][place] = -1;
        if (next !== node) onCut(node);
      } else path.push(next);
    }
  }
}
