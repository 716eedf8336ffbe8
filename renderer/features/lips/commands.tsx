import type { ReactNode } from 'react';
import { hasBlocks } from '../../../engine/document/face.ts';
import type { Actor, ActorId } from '../../../engine/document/project.ts';
import { isVocal, type OpenedVocal } from '../../../engine/files/open/opened.ts';
import { blockAt } from '../../../engine/tools/face/arrange-blocks.ts';
import { toast } from '../../base/state/toasts.ts';
import { commandsFor, defineCommands } from '../../commands/command.ts';
import { titleOf } from '../../commands/registry.ts';
import { chooseFiles, load } from '../../editor/files/load.tsx';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { changeDraft } from '../../editor/state/draft-lyrics.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { currentModel } from '../../editor/state/focus.ts';
import { useOpenedVocal } from '../../editor/state/opened-vocal.ts';
import { blocksOf, pickBlocks, showFaceRow, unpickBlocks, usePickedBlocks } from '../../editor/state/picked-blocks.ts';
import { leaveAlone } from '../../editor/state/shown-alone.ts';
import { showTool } from '../../editor/tools/open-tool.ts';
import type { LipToolProps } from './fill-tool.tsx';
import { LyricsTool } from './lyrics-tool.tsx';
import { t } from './messages.ts';
import { ScoreTool } from './score-tool.tsx';
import { useRetyping } from './syllable-fields.tsx';
import { VoiceTool } from './voice-tool.tsx';

/** In frames. */
const NEW_SYLLABLE = 10;

/** The chosen model. In an empty scene one is made without a file, whose lips are keyed on あ, い, う, え and お. */
function singer(): ActorId {
  if (!currentModel()) edit('actor.add', { kind: 'model', name: t('lips.singer') });
  return (currentModel() as Actor).id;
}

function showLipTool(render: (props: LipToolProps) => ReactNode): void {
  const actor = singer();
  leaveAlone();
  unpickBlocks();
  showFaceRow({ actor, row: 'syllables' });
  showTool((close) => render({ actor, close }));
}

function showVocal(vocal: OpenedVocal): void {
  if (vocal.kind === 'lyrics') changeDraft(singer(), { text: vocal.text, language: undefined });
  showLipTool((props) =>
    vocal.kind === 'score' ? <ScoreTool {...props} name={vocal.name} score={vocal.score} /> : <LyricsTool {...props} />,
  );
}

useOpenedVocal.subscribe(({ vocal }) => vocal && showVocal(vocal));

async function chooseScore(): Promise<void> {
  const [file] = await chooseFiles(titleOf('lips.fromScore'), 'scores');
  const { opened = [] } = file ? await load([file]) : {};
  const vocal = opened.find(isVocal);
  if (vocal) showVocal(vocal);
  else if (opened.length > 0) toast(t('lips.notScore', { name: file.name }), 'error');
}

function readKeys({ id: actor }: Actor): void {
  const { looping, range } = usePlayback.getState();
  leaveAlone();
  edit('syllables.fromKeys', { actor, range: (looping && range) || [0, useEditor.getState().lastFrame] });
  showFaceRow({ actor, row: 'syllables' });
}

function addSyllable({ id: actor }: Actor): void {
  const [address, start] = [{ actor, row: 'syllables' } as const, clock.pause()];
  const next = blocksOf(address).find((block) => block.start > start)?.start ?? Infinity;
  const end = Math.min(next, start + NEW_SYLLABLE);
  edit('syllables.fill', { actor, syllables: [{ start, end, text: 'あ', vowel: 'a', strength: 1 }] });
  pickBlocks(address, [blockAt(blocksOf(address), start)]);
  useRetyping.setState(true);
}

const onModel = commandsFor(currentModel);

export const lipCommands = defineCommands({
  'lips.fromScore': { title: 'Lips from a singing score…', run: chooseScore },
  'lips.fromLyrics': { title: 'Lips from lyrics…', run: () => showLipTool((props) => <LyricsTool {...props} />) },
  'lips.fromVoice': {
    title: 'Lips from a voice recording…',
    run: () => showLipTool((props) => <VoiceTool {...props} />),
  },
  'lips.fromKeys': onModel('Turn lip keys into syllables', readKeys),
  'syllables.add': onModel(
    'Add a syllable at the playhead',
    addSyllable,
    ({ id }) => blockAt(blocksOf({ actor: id, row: 'syllables' }), clock.frame) < 0,
  ),
  'syllables.retype': {
    title: 'Retype the syllables',
    keys: ['F2'],
    enabled: () => usePickedBlocks.getState().picked?.row === 'syllables',
    run() {
      showFaceRow({ actor: singer(), row: 'syllables' });
      useRetyping.setState(true);
    },
  },
  'face.toKeys': onModel(
    'Turn syllables and expressions into keys',
    ({ id }) => {
      leaveAlone();
      edit('face.toKeys', { actor: id });
    },
    ({ face }) => hasBlocks(face),
  ),
});

export const LIP_MENU = [
  ['lips.fromScore', 'lips.fromLyrics', 'lips.fromVoice'],
  ['syllables.add', 'syllables.retype'],
  ['lips.fromKeys', 'face.toKeys'],
] as const;
