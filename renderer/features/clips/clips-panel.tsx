import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ClipId, countKeys, lastFrameOfClip } from '../../../engine/document/clip.ts';
import { clipOf, type Project } from '../../../engine/document/project.ts';
import { standInModel } from '../../../engine/playback/body/stand-in.ts';
import { travels } from '../../../engine/playback/mixing/pass.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { chosenLayer, chosenStrip, useChosen } from '../../editor/state/strips.ts';
import { Section } from '../../ui/fields.tsx';
import { chosenClip } from './commands.ts';
import { LayerSection } from './layer-section.tsx';
import { t } from './messages.ts';
import { NameField } from './name-field.tsx';
import { clipName } from './names.ts';
import { previewModel } from './preview.ts';
import { RootSection } from './root-section.tsx';
import { StripSection } from './strip-section.tsx';

function ClipSection({ project, id }: { project: Project; id: ClipId }): ReactNode {
  const clip = clipOf(project, id);
  const frames = lastFrameOfClip(clip);
  return (
    <Section title={t('clips.clip')} tools={<CommandButton id="clips.remove" icon={Trash2} look="bare" />}>
      <NameField
        label={t('clips.rename')}
        name={clipName(project, id)}
        rename={(name) => edit('clips.rename', { clip: id, name })}
      />
      <p className="quiet">{t('clips.facts', { frames, keys: countKeys(clip) })}</p>
      {travels(previewModel() ?? standInModel(), clip, [0, frames]) && <p className="quiet">{t('clips.travels')}</p>}
      <div className="row spread">
        <CommandButton id="clips.preview" label={t('clips.preview')} />
        <CommandButton id="clips.place" label={t('clips.place')} />
      </div>
    </Section>
  );
}

/** The settings of what is chosen in the Clips view. `following` is shown for a layer that follows a dance. */
export function ClipsPanel({ following }: { following?: ReactNode }): ReactNode {
  const project = useEditor((state) => state.project);
  useChosen();
  useFocus();
  const [clip, layer, strip] = [chosenClip(), chosenLayer(), chosenStrip()];
  return (
    <aside className="inspector clips-panel" aria-label={t('clips.name')}>
      {clip && <ClipSection project={project} id={clip} />}
      {strip && <StripSection project={project} chosen={strip} />}
      {strip && <RootSection project={project} chosen={strip} />}
      {layer?.layer.follows && !clip && following}
      {layer && !clip && <LayerSection chosen={layer} />}
      {!clip && !layer && <p className="section quiet">{t('clips.nothingChosen')}</p>}
    </aside>
  );
}
