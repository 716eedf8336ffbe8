import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { attempt } from '../../base/state/toasts.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { focusByArrow } from '../../ui/arrow-focus.ts';
import { Button } from '../../ui/button.tsx';
import { applyPose, usePoseChoices } from './apply-pose.ts';
import { deletePose } from './change-library.tsx';
import type { LibraryPose } from './library.ts';
import { t } from './messages.ts';
import { usePosePictures } from './pose-pictures.ts';

const TILE = { width: 80, height: 98 } as const;
const HAND_OF: Readonly<Record<string, 'left' | 'right' | undefined>> = {
  leftHand: 'left',
  rightHand: 'right',
  hands: 'left',
};

/** Only the rows in view, and one on either side, are in the page and get pictures. */
export function Gallery({ posed, poses }: { posed: PosedModel; poses: readonly LibraryPose[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [[columns, rows], setSize] = useState([3, 3]);
  const [top, setTop] = useState(0);
  const [focused, setFocused] = useState<string>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target }]) =>
      setSize([Math.max(1, Math.floor(target.clientWidth / TILE.width)), Math.ceil(target.clientHeight / TILE.height)]),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const first = Math.max(0, top - 1);
  const shown = useMemo(
    () => poses.slice(first * columns, (top + rows + 1) * columns),
    [poses, first, top, rows, columns],
  );
  const { part, mirrored } = usePoseChoices();
  const pictureOf = usePosePictures(posed, shown, { mirrored, hand: HAND_OF[part] });
  const stop = shown.find(({ key }) => key === focused) ?? poses[top * columns];
  const layout = {
    height: Math.ceil(poses.length / columns) * TILE.height,
    paddingTop: first * TILE.height,
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
    gridAutoRows: TILE.height,
  };
  return (
    <div
      ref={box}
      className="pose-gallery"
      role="toolbar"
      aria-label={t('poses.gallery')}
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / TILE.height))}
      onKeyDown={(event) => focusByArrow(event, '.pose-tile')}
    >
      <div style={layout}>
        {shown.map((pose) => (
          <div key={pose.key}>
            <button
              type="button"
              className="pose-tile"
              title={pose.file}
              tabIndex={pose === stop ? 0 : -1}
              onFocus={() => setFocused(pose.key)}
              onClick={() => attempt(() => applyPose(pose))}
            >
              <span className="portrait">
                {pictureOf(pose) && <img src={pictureOf(pose)} alt="" draggable={false} />}
              </span>
              <span className="clip">{pose.name}</span>
            </button>
            {pose.isSaved && (
              <Button label={t('poses.deleteTitle', { name: pose.name })} icon={X} onClick={() => deletePose(pose)} />
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
