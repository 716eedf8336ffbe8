import { type ReactNode, useEffect, useState } from 'react';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import {
  pictureNumbers,
  RENDER_FORMATS,
  type RenderFormat,
  VIDEO_RATES,
} from '../../../engine/files/export/render-job.ts';
import { showError, showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { useSong } from '../../editor/sound/song.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Choices, Field, optionsOf } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { RangeField } from '../../ui/range-field.tsx';
import { exportVideo } from './export-video.ts';
import { t } from './video-messages.ts';
import { changeVideoSettings, useVideoSettings } from './video-settings.ts';

const SHAPES = { landscape: 16 / 9, portrait: 9 / 16, square: 1 } as const;
const SHORT_SIDES = { '720p': 720, '1080p': 1080, '1440p': 1440, '4K': 2160 } as const;

/** The size is the project's, so the viewport and its guides show the shape that is chosen here. */
function setSize(aspect: number, shortSide: number): void {
  const even = (side: number): number => 2 * Math.round(side / 2);
  edit('stage.change', { width: even(shortSide * Math.max(1, aspect)), height: even(shortSide / Math.min(1, aspect)) });
}

/** Why the video cannot be encoded: '' if it can, and undefined until that is known. */
function useRefusal(format: RenderFormat, width: number, height: number, fps: number): string | undefined {
  const question = [format, width, height, fps].join();
  const [answers, setAnswers] = useState<Readonly<Record<string, string>>>({});
  useEffect(() => {
    if (format === 'png') return;
    void import('../../editor/picture/video-file.ts')
      .then(({ whyNoVideo }) => whyNoVideo({ format, width, height, fps }))
      .then((refusal) => (refusal ? showMessage(refusal) : ''), showError)
      .then((answer) => setAnswers((known) => ({ ...known, [question]: answer })));
  }, [question, format, width, height, fps]);
  return format === 'png' ? '' : answers[question];
}

/** The name of the audio codec that this format would use. */
function useSoundCodec(format: RenderFormat): string | undefined {
  const [names, setNames] = useState<Partial<Record<RenderFormat, string>>>({});
  useEffect(() => {
    if (format === 'png') return;
    void import('../../editor/picture/video-file.ts')
      .then(({ soundCodecName }) => soundCodecName(format))
      .then(
        (name) => setNames((known) => ({ ...known, [format]: name })),
        () => undefined,
      );
  }, [format]);
  return names[format];
}

export function VideoDialog({ close }: { close(): void }): ReactNode {
  const { width, height } = useEditor(({ project }) => project.stage);
  const { videoFormat: format, videoRate: fps, videoSupersample: supersample } = useVideoSettings();
  const [range, setRange] = useState<FrameRange>(
    () => usePlayback.getState().range ?? [0, useEditor.getState().lastFrame],
  );
  const [clear, setClear] = useState(false);
  const [silent, setSilent] = useState(false);
  const hasSong = useSong(({ song }) => song !== undefined);
  const codec = useSoundCodec(format);
  const refusal = useRefusal(format, width, height, fps);
  const options = {
    format,
    range,
    fps,
    supersample,
    silent,
    transparent: clear && format === 'png',
    shadows: true,
    physics: true,
  };
  const shortSide = Math.min(width, height);
  return (
    <Modal
      title={titleOf('export.video')}
      close={close}
      action={{ label: t('video.action'), disabled: refusal !== '', run: () => exportVideo(options, close) }}
    >
      <Choices
        label={t('video.format')}
        value={format}
        options={optionsOf(RENDER_FORMATS, (value) => t(`video.${value}`))}
        onChange={(videoFormat) => changeVideoSettings({ videoFormat })}
      />
      <Field label={t('video.shape')}>
        {Object.entries(SHAPES).map(([name, aspect]) => (
          <Button
            key={name}
            label={t(`video.${name as keyof typeof SHAPES}`)}
            pressed={Math.abs(width / height - aspect) < 0.01}
            onClick={() => setSize(aspect, shortSide)}
          />
        ))}
      </Field>
      <Field label={t('video.size')}>
        {Object.entries(SHORT_SIDES).map(([label, side]) => (
          <Button
            key={label}
            label={label}
            pressed={shortSide === side}
            onClick={() => setSize(width / height, side)}
          />
        ))}
      </Field>
      <Field label={t('video.rate')}>
        {VIDEO_RATES.map((videoRate) => (
          <Button
            key={videoRate}
            label={t('video.fps', { fps: videoRate })}
            pressed={fps === videoRate}
            onClick={() => changeVideoSettings({ videoRate })}
          />
        ))}
      </Field>
      <RangeField range={range} onChange={setRange} />
      <Check
        label={t('video.supersample')}
        checked={supersample}
        onChange={(videoSupersample) => changeVideoSettings({ videoSupersample })}
      />
      {format === 'png' && <Check label={t('video.transparent')} checked={clear} onChange={setClear} />}
      {hasSong && codec && (
        <Check label={t('video.song', { codec })} checked={!silent} onChange={(on) => setSilent(!on)} />
      )}
      <p className="quiet">
        {t('video.summary', { count: pictureNumbers(range, fps).count, size: `${width}×${height}` })}{' '}
        {format === 'png' && t('video.numbered')}
      </p>
      {refusal && (
        <p className="warning" role="alert">
          {refusal}
        </p>
      )}
    </Modal>
  );
}
