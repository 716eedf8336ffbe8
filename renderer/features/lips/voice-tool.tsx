import { type ReactNode, useCallback, useState } from 'react';
import type { Media } from '../../../engine/files/open/load-model.ts';
import { say } from '../../../engine/tools/face/messages.ts';
import type { HeardVoice } from '../../../engine/tools/lips/voice/hear-voice.ts';
import { runTask } from '../../base/state/tasks.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { chooseFiles, loadQuietly } from '../../editor/files/load.tsx';
import { t as fileText } from '../../editor/files/messages.ts';
import { loadSong } from '../../editor/sound/load-song.ts';
import { useSong } from '../../editor/sound/song.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { FillTool, type LipToolProps, Waiting } from './fill-tool.tsx';
import { t } from './messages.ts';
import { hearSong } from './reader.ts';
import { useAnswer } from './use-answer.ts';

async function chooseRecording(): Promise<Media | undefined> {
  const [chosen] = await chooseFiles(t('lips.chooseVoice'), 'songs');
  if (!chosen) return undefined;
  const { opened, failures } = await loadQuietly([chosen]);
  if (failures.length > 0) throw failures[0];
  const [file] = opened.flatMap((item) => (item.kind === 'sound' || item.kind === 'video' ? item.file : []));
  if (!file) toast(fileText('files.noSound', { name: chosen.name }), 'error');
  return file;
}

/** Listens to the project's song, or to a recording that stays out of the project. */
export function VoiceTool({ actor: first, close }: LipToolProps): ReactNode {
  const [actor, setActor] = useState(first);
  const [recording, setRecording] = useState<Media>();
  const song = useSong((state) => (recording ? undefined : state.song));
  const name = useEditor(({ project }) => recording?.ref.name ?? project.sound?.name);
  const listen = useCallback(async (): Promise<HeardVoice | undefined> => {
    const sound = recording
      ? await runTask(fileText('files.opening'), ({ signal }) => loadSong(recording, signal))
      : song;
    return sound && hearSong(sound, name ?? '');
  }, [recording, song, name]);
  const answer = useAnswer(listen);
  const heard = answer.isCurrent ? answer.value : undefined;
  const warning = heard && (heard.isMix ? 'lips.isMix' : heard.syllables.length === 0 && 'lips.noVoice');
  return (
    <FillTool title={titleOf('lips.fromVoice')} {...{ actor, close }} onActor={setActor} syllables={heard?.syllables}>
      <p className={name ? 'selectable' : 'quiet'}>{name ?? t('lips.voiceText')}</p>
      <Button
        label={t('lips.chooseVoice')}
        onClick={async () => setRecording((await chooseRecording()) ?? recording)}
      />
      {warning && (
        <p className="warning" role="alert">
          {showMessage(say(warning))}
        </p>
      )}
      {name && <Waiting answer={{ ...answer, value: heard }} />}
    </FillTool>
  );
}
