import { sceneSections } from '../../../engine/tools/music/scene-sections.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { sectionName } from './sections.ts';

const GROUP_COLORS = ['z', 'y', 'violet', 'pitch', 'roll', 'yaw', 'x', 'accent'] as const;

/** Repeats share a colour, and a section that nothing repeats is grey. Each is filled as high as its energy. */
export function paintSections(context: CanvasRenderingContext2D, { width, height }: Size): void {
  const [{ project }, view] = [useEditor.getState(), useTimeView.getState()];
  const { sections = [] } = project;
  const groups = sections.map(({ group }) => group);
  const repeated = [...new Set(groups.filter((group, index) => groups.lastIndexOf(group) > index))];
  for (const { range, index, group, energy } of sceneSections(project)) {
    const [left, right] = [range[0], range[1] + 1].map((frame) => Math.round(xOfFrame(view, frame)));
    if (right < 0 || left > width) continue;
    const color = COLORS[GROUP_COLORS[repeated.indexOf(group) % GROUP_COLORS.length] ?? 'quiet'];
    context.save();
    context.beginPath();
    context.rect(left - 1, 0, right - left - 1, height);
    context.clip();
    context.fillStyle = `${color}20`;
    context.fill();
    context.fillStyle = `${color}38`;
    context.fillRect(left, Math.round(height * (1 - energy)), right - left, height);
    context.fillStyle = color;
    context.fillRect(left - 1, 0, 2, height);
    context.fillStyle = COLORS.text;
    if (right - left > 20) context.fillText(sectionName(sections, index), Math.max(0, left) + 5, height / 2 + 0.5);
    context.restore();
  }
}
