import { ClipboardCopy, ClipboardPaste, FlipHorizontal2, RotateCcw } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import { type Actor, clipOf } from '../../../engine/document/project.ts';
import { bindClip } from '../../../engine/playback/skeleton/bind.ts';
import { bindActor } from '../../../engine/tools/edit/bound-tracks.ts';
import { boneKinds } from '../../../engine/tools/pose/bone-kinds.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { shownClip, useEditor } from '../../editor/state/editor.ts';
import { pick, posedModel, usePicked } from '../../editor/state/picked.ts';
import { Section, Select } from '../../ui/fields.tsx';
import { BonePanel, MorphPanel } from './bone-panel.tsx';
import { t } from './messages.ts';

interface Item {
  readonly kind: 'bone' | 'morph';
  readonly index: number;
}

let selectionAtPick = useEditor.getState().selection;
usePicked.subscribe(() => {
  selectionAtPick = useEditor.getState().selection;
});

/** The bone or morph picked last, unless keys of other bones or morphs have been selected since. */
function inspectedItem(actor: Actor, model: Model): Item | undefined {
  const [{ timeline: project, selection }, posed] = [useEditor.getState(), posedModel()];
  const [bone, morph] = [posed?.bones.at(-1), posed?.morphs.at(-1)];
  const picked: Item | undefined =
    bone !== undefined
      ? { kind: 'bone', index: bone }
      : morph !== undefined
        ? { kind: 'morph', index: morph }
        : undefined;
  if (selection === selectionAtPick) return picked;
  const clip = clipOf(project, shownClip(actor));
  const selected = [...(selection.get(shownClip(actor))?.keys() ?? [])].flatMap((id): Item[] => {
    const [kind, index] = [clip.tracks.get(id)?.kind, bindClip(clip, model).get(id)];
    return index !== undefined && (kind === 'bone' || kind === 'morph') ? [{ kind, index }] : [];
  });
  return selected.find(({ kind, index }) => kind === picked?.kind && index === picked.index) ?? selected[0] ?? picked;
}

/** A dropdown for picking a bone without the pointer. */
const BoneChooser = memo(function BoneChooser(props: { actor: string; model: Model; bone: number }): ReactNode {
  const { actor, model, bone } = props;
  const options = useMemo(() => {
    const kinds = boneKinds(model);
    const all = model.bones.map((item, value) => ({ value, label: bothNames('bone', item) }));
    return all.sort((a, b) => Number(kinds[a.value] === 'hidden') - Number(kinds[b.value] === 'hidden'));
  }, [model]);
  return (
    <Select
      label={t('inspector.pickedBone')}
      value={bone}
      options={[{ value: -1, label: t('inspector.noBone') }, ...options]}
      onChange={(next) => pick(actor, next < 0 ? [] : [next])}
    />
  );
});

export function PoseSection({ actor, model }: { actor: Actor; model: Model }): ReactNode {
  const [{ timeline: project }, { models }] = [useEditor(), useAssets()];
  usePicked();
  const [item, bones] = [inspectedItem(actor, model), posedModel()?.bones ?? []];
  const bound = bindActor(project, models, actor.id);
  const tools = (
    <>
      <CommandButton id="pose.reset" icon={RotateCcw} look="bare" />
      <CommandButton id="pose.mirror" icon={FlipHorizontal2} look="bare" />
      <CommandButton id="pose.copy" icon={ClipboardCopy} look="bare" />
      <CommandButton id="pose.paste" icon={ClipboardPaste} look="bare" />
    </>
  );
  return (
    <>
      <Section
        title={bones.length > 1 ? t('inspector.pickedBones', { count: bones.length }) : t('inspector.pose')}
        tools={tools}
      >
        <BoneChooser actor={actor.id} model={model} bone={bones.at(-1) ?? -1} />
      </Section>
      {item?.kind === 'bone' && <BonePanel bound={bound} bone={item.index} />}
      {item?.kind === 'morph' && <MorphPanel bound={bound} morph={item.index} />}
    </>
  );
}
