import type { ReactNode } from 'react';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { focusedActor, useFocus } from '../../editor/state/focus.ts';
import { usePickedBlocks } from '../../editor/state/picked-blocks.ts';
import { Section } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { MouthShapes } from './mouth-shapes.tsx';
import { SyllableFields } from './syllable-fields.tsx';
import './lips.css';

/** The Face panel's tab for the row of syllables. */
export function LipsTab(): ReactNode {
  useEditor(({ project }) => project.actors);
  useFocus(({ actor }) => actor);
  const [{ models }, { picked }, actor] = [useAssets(), usePickedBlocks(), focusedActor()];
  const model = modelOf(models, actor);
  return (
    <>
      {picked?.row === 'syllables' && actor?.face && <SyllableFields picked={picked} row={actor.face.syllables} />}
      <Section title={t('lips.makeFrom')}>
        <div className="row evenly">
          <CommandButton id="lips.fromScore" label={t('lips.score')} />
          <CommandButton id="lips.fromLyrics" label={t('lips.lyricsButton')} />
          <CommandButton id="lips.fromVoice" label={t('lips.voice')} />
          <CommandButton id="lips.fromKeys" label={t('lips.keys')} />
        </div>
      </Section>
      {actor && model && <MouthShapes actor={actor} model={model} />}
    </>
  );
}
