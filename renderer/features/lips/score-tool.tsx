import { type ReactNode, useCallback, useState } from 'react';
import type { LyricLanguage } from '../../../engine/tools/lips/text/language.ts';
import { leadTrack } from '../../../formats/score/lead-track.ts';
import type { Score } from '../../../formats/score/score.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { SelectField } from '../../ui/fields.tsx';
import { FillTool, LanguageField, type LipToolProps, Waiting } from './fill-tool.tsx';
import { t } from './messages.ts';
import { askReader } from './reader.ts';
import { useAnswer } from './use-answer.ts';

export function ScoreTool({
  actor: first,
  name,
  score,
  close,
}: LipToolProps & { name: string; score: Score }): ReactNode {
  const [actor, setActor] = useState(first);
  const [track, setTrack] = useState(() => leadTrack(score));
  const [language, setLanguage] = useState<LyricLanguage>();
  const { notes } = score.tracks[track];
  const answer = useAnswer(useCallback(() => askReader((api) => api.singNotes(notes, language)), [notes, language]));
  const sung = answer.isCurrent ? answer.value : undefined;
  const tracks = score.tracks.map((each, value) => ({
    value,
    label: t('lips.trackOption', { number: value + 1, name: each.name, count: each.notes.length }),
  }));
  return (
    <FillTool title={titleOf('lips.fromScore')} {...{ actor, close }} onActor={setActor} syllables={sung?.syllables}>
      <p className="selectable">{name}</p>
      {tracks.length > 1 && <SelectField label={t('lips.track')} value={track} options={tracks} onChange={setTrack} />}
      {notes.some(({ lyric }) => lyric !== '') ? (
        <LanguageField value={language} onChange={setLanguage} />
      ) : (
        <p className="quiet">{t('lips.noLyrics')}</p>
      )}
      {[...(score.warnings ?? []), ...(sung?.warnings ?? [])].map((warning) => (
        <p key={warning.text} className="warning">
          {showMessage(warning)}
        </p>
      ))}
      <Waiting answer={answer} />
    </FillTool>
  );
}
