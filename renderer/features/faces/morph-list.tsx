import { type ReactNode, useEffect, useRef, useState } from 'react';
import { frameFrom } from '../../../engine/document/find-keys.ts';
import { isEmptyMorph } from '../../../engine/playback/skeleton/idle-parts.ts';
import { homeOf } from '../../../engine/tools/edit/key-home.ts';
import { isKeyed, playedActor } from '../../../engine/tools/edit/played.ts';
import { readMorphs } from '../../../engine/tools/pose/pose-values.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useShownTimeline } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { t } from './messages.ts';
import { type FaceGroup, GROUP_NAMES, type Line } from './morph-lines.ts';
import { type MorphMark, MorphRow } from './morph-row.tsx';

/** In pixels, as in faces.css. */
const LINE_HEIGHT = 24;
/** Rows rendered beyond each edge, so that Tab always has a next row to go to. */
const SPARE = 8;

interface ListProps {
  readonly posed: PosedModel;
  readonly groups: Readonly<Record<FaceGroup, readonly number[]>>;
  readonly show: FaceGroup | 'all' | 'inUse';
}

/** A virtual list: only the rows in view are rendered, so a thousand morphs cost no more than thirty. */
export function MorphList({ posed: { actor, model, morphs: picked }, groups, show }: ListProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [count, setCount] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setCount(Math.ceil(contentRect.height / LINE_HEIGHT)));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const frame = usePlayback((playback) => playback.frame);
  const { models } = useAssets();
  const keyed = playedActor(
    useEditor((state) => state.timeline),
    models,
    actor.id,
  );
  const shown = playedActor(useShownTimeline(frame), models, actor.id);
  const weightOf = (morph: number): number => readMorphs(shown, frame, [morph])[0].weight;
  const markOf = (index: number): MorphMark => {
    const channel = { kind: 'morph', index } as const;
    if (!isKeyed(shown, channel)) return 'none';
    const [{ track }, stored] = [shown, keyed].map((played) => homeOf(played, channel, [frame, frame]));
    if (track !== stored.track && track.chunks.length > 0) return 'changed';
    return frameFrom(track, frame) === frame ? 'keyed' : 'animated';
  };
  // The picked morph stays, or its slider would vanish under the pointer on reaching 0.
  const isUsed = (morph: number): boolean => weightOf(morph) !== 0 || picked.includes(morph);
  const lines = GROUP_NAMES.flatMap((group): Line[] => {
    const morphs =
      show === 'inUse' ? groups[group].filter(isUsed) : show === 'all' || show === group ? groups[group] : [];
    return morphs.length > 0 ? [group, ...morphs] : [];
  });
  const first = Math.max(0, Math.min(top, lines.length - count) - SPARE);
  return (
    <div
      ref={list}
      className="morph-list"
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / LINE_HEIGHT))}
    >
      {lines.length === 0 && <p className="quiet">{t(model.morphs.length > 0 ? 'faces.noMatch' : 'faces.noMorphs')}</p>}
      <div style={{ height: lines.length * LINE_HEIGHT, paddingTop: first * LINE_HEIGHT }}>
        {lines.slice(first, first + count + 2 * SPARE).map((line) =>
          typeof line === 'string' ? (
            <h3 key={line} className="heading">
              {t(`faces.${line}`)}
            </h3>
          ) : (
            <MorphRow
              key={line}
              actor={actor.id}
              morph={line}
              names={model.morphs[line]}
              weight={weightOf(line)}
              mark={markOf(line)}
              picked={picked.includes(line)}
              isEmpty={isEmptyMorph(model, line)}
            />
          ),
        )}
      </div>
    </div>
  );
}
