import { type ReactNode, useState } from 'react';
import { type ActorId, findActor } from '../../../engine/document/project.ts';
import type { Syllable } from '../../../engine/document/syllables.ts';
import { LYRIC_LANGUAGES, type LyricLanguage } from '../../../engine/tools/lips/text/language.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { showError } from '../../base/translation/translate.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { usePlayingTo } from '../../editor/state/media-length.ts';
import { showFaceRow } from '../../editor/state/picked-blocks.ts';
import { DancerField } from '../../editor/tools/dancer-field.tsx';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { Button } from '../../ui/button.tsx';
import { Check, Field, optionsOf, SelectField } from '../../ui/fields.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { t } from './messages.ts';
import type { Answer } from './use-answer.ts';

export interface LipToolProps {
  readonly actor: ActorId;
  close(): void;
}

interface FillProps extends LipToolProps {
  readonly title: string;
  /** In frames from the song's start. Undefined while there are none to use. */
  readonly syllables: readonly Syllable[] | undefined;
  readonly lyrics?: string;
  onActor(actor: ActorId): void;
  readonly children: ReactNode;
}

/** The panel that the three ways of making lips share: whose lips they are, and from which frame. */
export function FillTool({ title, actor, onActor, syllables, lyrics, children, close }: FillProps): ReactNode {
  const songOffset = useEditor(({ project }) => project.soundOffset ?? 0);
  const hasRow = useEditor(({ project }) => Boolean(findActor(project, actor)?.face?.syllables.length));
  const [typed, setOffset] = useState<number>();
  const [replacesAll, setReplacesAll] = useState(false);
  const offset = typed ?? songOffset;
  const params = syllables?.length ? { actor, syllables, offset, replacesAll, lyrics } : undefined;
  usePlayingTo(Math.min(LIMITS.frame, Math.ceil((syllables?.at(-1)?.end ?? -Infinity) + offset)));
  const chooseActor = (chosen: ActorId): void => {
    onActor(chosen);
    showFaceRow({ actor: chosen, row: 'syllables' });
  };
  return (
    <ToolPanel title={title} id="syllables.fill" params={params} close={close} action={t('lips.make')}>
      <DancerField actor={actor} onChange={chooseActor} />
      {children}
      {params && (
        <>
          <Field label={t('lips.offset')}>
            <NumberInput
              label={t('lips.offset')}
              value={offset}
              decimals={1}
              step={0.25}
              min={-LIMITS.frame}
              onChange={setOffset}
            />
          </Field>
          <Button label={t('lips.firstHere')} onClick={() => setOffset(clock.frame - params.syllables[0].start)} />
          {hasRow && <Check label={t('lips.replacesAll')} checked={replacesAll} onChange={setReplacesAll} />}
          <p className="quiet">
            {t('lips.span', {
              count: params.syllables.length,
              first: String(Math.round(params.syllables[0].start + offset)),
              last: String(Math.round(params.syllables[params.syllables.length - 1].end + offset)),
            })}
          </p>
        </>
      )}
    </ToolPanel>
  );
}

export function LanguageField({
  value,
  onChange,
}: {
  value?: LyricLanguage;
  onChange(value?: LyricLanguage): void;
}): ReactNode {
  return (
    <SelectField
      label={t('lips.language')}
      value={value ?? 'guessed'}
      options={optionsOf(['guessed', ...LYRIC_LANGUAGES], (language) => t(`lips.language.${language}`))}
      onChange={(language) => onChange(language === 'guessed' ? undefined : language)}
    />
  );
}

/** Why there is no result yet, if there is none. */
export function Waiting({ answer: { error, isCurrent, value } }: { answer: Answer<unknown> }): ReactNode {
  if (isCurrent && error !== undefined)
    return (
      <p className="warning" role="alert">
        {showError(error)}
      </p>
    );
  return !isCurrent && value === undefined && <p className="quiet">{t('lips.reading')}</p>;
}
