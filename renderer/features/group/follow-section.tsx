import { Hand, Pencil, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { followingOf, leadOf } from '../../../engine/document/following.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { focusedActor, useFocus } from '../../editor/state/focus.ts';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { t } from './messages.ts';

/** For a dancer who follows another's dance: whose it is, and how she follows it. */
export function FollowSection(): ReactNode {
  const project = useEditor((state) => state.project);
  useFocus();
  const actor = focusedActor();
  const [follows, lead] = [actor && followingOf(actor), actor && leadOf(project, actor)];
  if (!actor || !follows || !lead) return null;
  const { id } = actor;
  const tools = (
    <>
      <CommandButton id="dance.editLead" icon={Pencil} look="bare" />
      <CommandButton id="dance.refit" icon={Hand} look="bare" />
      <CommandButton id="dance.unlink" icon={Unlink} look="bare" />
    </>
  );
  return (
    <Section title={t('follow.title', { name: actorName(project, lead) })} tools={tools}>
      <p className="quiet">{t('follow.text')}</p>
      <Field label={t('follow.delay')}>
        <EditNumber
          {...{
            label: t('follow.delay'),
            value: follows.delay ?? 0,
            decimals: 0,
            step: 0.25,
            min: 0,
            max: LIMITS.frame,
          }}
          whole
          edit="dance.follow"
          params={(delay) => ({ actor: id, delay })}
        />
        <span className="quiet">{t('follow.frames')}</span>
      </Field>
      <div className="switches">
        <Check
          label={t('follow.mirror')}
          checked={Boolean(follows.mirror)}
          onChange={(mirror) => edit('dance.follow', { actor: id, mirror })}
        />
        <Check
          label={t('follow.face')}
          checked={!follows.ownFace}
          onChange={(on) => edit('dance.follow', { actor: id, ownFace: !on })}
        />
      </div>
    </Section>
  );
}
