import { type ReactNode, useCallback, useState } from 'react';
import { type ActorId, findActor } from '../../../engine/document/project.ts';
import { say } from '../../../engine/tools/face/messages.ts';
import type { SungLyrics } from '../../../engine/tools/lips/sing-lyrics.ts';
import { guessLanguage } from '../../../engine/tools/lips/text/language.ts';
import { naming } from '../../../formats/base/message.ts';
import { formatList, showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { chooseFiles } from '../../editor/files/load.tsx';
import { useSong } from '../../editor/sound/song.ts';
import { changeDraft, useDraftLyrics } from '../../editor/state/draft-lyrics.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/fields.tsx';
import { FillTool, LanguageField, type LipToolProps, Waiting } from './fill-tool.tsx';
import { t } from './messages.ts';
import { askReader, hearSong } from './reader.ts';
import { TapPanel } from './tap-panel.tsx';
import { useAnswer } from './use-answer.ts';

const TYPING_MS = 200;

async function openLyrics(actor: ActorId): Promise<void> {
  const [file] = await chooseFiles(t('lips.openLyrics'), 'lyrics');
  if (!file) return;
  const [bytes, { readLyrics }] = await Promise.all([file.read(), import('../../../formats/lyrics/read-lyrics.ts')]);
  changeDraft(actor, { text: naming(file.name, () => readLyrics(bytes)) });
}

async function showReadings(actor: ActorId, text: string): Promise<void> {
  const before = useDraftLyrics.getState()[actor]?.text;
  const read = await askReader((api) => api.withReadings(text));
  if (useDraftLyrics.getState()[actor]?.text === before) changeDraft(actor, { text: read, language: 'japanese' });
}

export function LyricsTool({ actor: first, close }: LipToolProps): ReactNode {
  const [actor, setActor] = useState<ActorId>(first);
  const [tapped, setTapped] = useState<SungLyrics['lines']>();
  const [listens, setListens] = useState(false);
  const saved = useEditor(({ project }) => findActor(project, actor)?.face?.lyrics ?? '');
  const { text = saved, language } = useDraftLyrics((drafts) => drafts[actor]) ?? {};
  // Lyrics that are new to this singer were meant for whoever is chosen instead.
  const chooseActor = (chosen: ActorId): void => {
    if (text !== saved) {
      useDraftLyrics.setState({ [actor]: undefined });
      changeDraft(chosen, { text, language });
    }
    setActor(chosen);
  };
  const song = useSong((state) => state.song);
  const voice = listens ? song : undefined;
  const sing = useCallback(async (): Promise<SungLyrics & { isMix?: boolean }> => {
    const heard = voice && (await hearSong(voice, useEditor.getState().project.sound?.name ?? ''));
    const sung = await askReader((api) => api.singLyrics(text, language, heard?.isMix ? [] : heard?.syllables));
    return { ...sung, isMix: heard?.isMix };
  }, [text, language, voice]);
  const answer = useAnswer(sing, TYPING_MS);
  if (tapped) return <TapPanel {...{ actor, close }} lines={tapped} lyrics={text} back={() => setTapped(undefined)} />;

  const { lines = [], timed = [], unread = [], isMix } = answer.value ?? {};
  const isReady = answer.isCurrent && unread.length === 0;
  const count = lines.reduce((sum, line) => sum + line.length, 0);
  return (
    <FillTool
      title={titleOf('lips.fromLyrics')}
      {...{ actor, close }}
      onActor={chooseActor}
      syllables={isReady ? timed : undefined}
      lyrics={text}
    >
      <textarea
        className="input lyrics"
        aria-label={t('lips.lyrics')}
        placeholder={t('lips.lyricsHint')}
        spellCheck={false}
        value={text}
        onChange={({ target }) => changeDraft(actor, { text: target.value })}
      />
      <div className="row wrap">
        <Button label={t('lips.openLyrics')} onClick={() => openLyrics(actor)} />
        {/\p{sc=Han}/u.test(text) && (language ?? guessLanguage(text)) === 'japanese' && (
          <Button
            label={t('lips.showReadings')}
            tip={t('lips.showReadingsTip')}
            onClick={() => showReadings(actor, text)}
          />
        )}
      </div>
      {unread.length > 0 && (
        <p className="warning" role="alert">
          {showMessage(say('lips.unread', { words: formatList(unread.slice(0, 20)) }))}
        </p>
      )}
      {text !== '' && <Waiting answer={answer} />}
      <Button
        label={count > 0 ? t('lips.tapCount', { count }) : t('lips.tap')}
        look={timed.length === 0 ? 'primary' : undefined}
        disabled={!isReady || count === 0}
        onClick={() => setTapped(lines)}
      />
      <LanguageField value={language} onChange={(chosen) => changeDraft(actor, { language: chosen })} />
      {timed.length > 0 && timed.length < count && (
        <p className="warning">{t('lips.untimed', { count: count - timed.length })}</p>
      )}
      {timed.length > 0 && song && <Check label={t('lips.listens')} checked={listens} onChange={setListens} />}
      {isMix && <p className="warning">{t('lips.cannotListen')}</p>}
    </FillTool>
  );
}
