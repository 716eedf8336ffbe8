import { type ReactNode, useState } from 'react';
import { MAX_OUTPUT_SIDE } from '../../../engine/document/project.ts';
import { runTask } from '../../base/state/tasks.ts';
import { titleOf } from '../../commands/registry.ts';
import { writeFile } from '../../editor/files/write-file.ts';
import { renderPng } from '../../editor/picture/render-pictures.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { currentStem } from '../../editor/state/focus.ts';
import { shownProject } from '../../editor/state/keying.ts';
import { useMediaLength } from '../../editor/state/media-length.ts';
import { Button } from '../../ui/button.tsx';
import type { Size } from '../../ui/canvas.tsx';
import { Check, Field } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { t } from './messages.ts';

const LONG_SIDES = { '720p': 1280, '1080p': 1920, '4K': 3840, '8K': 7680 } as const;

export function StillDialog({ frame, close }: { frame: number; close(): void }): ReactNode {
  const project = shownProject(frame);
  const { stage } = project;
  const [size, setSize] = useState<Size>({ width: stage.width, height: stage.height });
  const [transparent, setTransparent] = useState(false);
  const scaled = (longSide: number): Size => {
    const scale = longSide / Math.max(stage.width, stage.height);
    return {
      width: Math.max(1, Math.round(stage.width * scale)),
      height: Math.max(1, Math.round(stage.height * scale)),
    };
  };
  const save = (): Promise<boolean> => {
    close();
    const name = `${currentStem(project) ?? 'Butai'}_${frame}`;
    return writeFile({ title: titleOf('export.still'), name, extension: 'png', kind: t('export.png') }, () =>
      runTask(t('export.rendering'), ({ signal }) =>
        renderPng(
          project,
          useAssets.getState(),
          frame,
          {
            size,
            transparent,
            shadows: true,
            physics: true,
            supersample: false,
            songLength: useMediaLength.getState().song,
          },
          signal,
        ),
      ),
    );
  };
  return (
    <Modal title={titleOf('export.still')} close={close} action={{ label: t('export.save'), run: save }}>
      <p className="quiet">{t('export.stillNote', { frame: String(frame) })}</p>
      <Field label={t('export.size')}>
        {(['width', 'height'] as const).map((side) => (
          <NumberInput
            key={side}
            label={t(`export.${side}`)}
            value={size[side]}
            min={1}
            max={MAX_OUTPUT_SIDE}
            onChange={(value) => setSize({ ...size, [side]: value })}
          />
        ))}
      </Field>
      <Field label="">
        {Object.entries(LONG_SIDES).map(([label, side]) => (
          <Button
            key={label}
            label={label}
            pressed={Math.max(size.width, size.height) === side}
            onClick={() => setSize(scaled(side))}
          />
        ))}
      </Field>
      <Check label={t('export.transparent')} checked={transparent} onChange={setTransparent} />
    </Modal>
  );
}
