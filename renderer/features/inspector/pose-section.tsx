import { ClipboardCopy, ClipboardPaste, FlipHorizontal2, RotateCcw } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { type Actor, clipOf } from '../../../engine/document/project.ts';
import { bindClip } from '../../../engine/playback/skeleton/bind.ts';
import { bindActor } from '../../../engine/tools/edit/bound-tracks.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { shownClip, useEditor } from '../../editor/state/editor.ts';
import { posedModel, usePicked } from '../../editor/state/picked.ts';
import { POSE_TABS, type PoseTab, showPoseTab, usePoseTab } from '../../editor/state/pose-tab.ts';
import { Button } from '../../ui/button.tsx';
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

// A hand shape or a pose selects the keys that it sets. Back at the picker, the fields are the picked bone's again.
usePoseTab.subscribe(() => {
  if (posedModel()?.bones.length) selectionAtPick = useEditor.getState().selection;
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
  // Dragging a joint selects the keys of the bones above it.
  if (selected.every(({ kind, index }) => kind === 'bone' && posed?.carried.includes(index))) return picked;
  return selected.find(({ kind, index }) => kind === picked?.kind && index === picked.index) ?? selected[0] ?? picked;
}

/** The picker's figure fills a low inspector, so a click on a bone's key scrolls its fields and its curve into view. */
function revealSelectedKeys(picker: RefObject<HTMLElement | null>): () => void {
  return useEditor.subscribe(({ project, selection }, before) => {
    if (selection === before.selection || project !== before.project || selection.size === 0) return;
    requestAnimationFrame(() => {
      const inspector = picker.current?.parentElement;
      if (usePoseTab.getState() === 'bones' && !inspector?.matches(':hover, :focus-within'))
        inspector?.querySelector('.curve-plot')?.scrollIntoView({ block: 'nearest' });
    });
  });
}

/** What each tab of the section shows. */
export type PoseTabs = Readonly<Record<PoseTab, ReactNode>>;

export function PoseSection({ actor, model, tabs }: { actor: Actor; model: Model; tabs: PoseTabs }): ReactNode {
  const [{ timeline: project }, { models }] = [useEditor(), useAssets()];
  const tab = usePoseTab();
  usePicked();
  const [item, bones] = [inspectedItem(actor, model), posedModel()?.bones ?? []];
  const section = useRef<HTMLElement>(null);
  useEffect(() => revealSelectedKeys(section), []);
  // A command may show a tab while the inspector is scrolled down.
  useEffect(() => usePoseTab.subscribe(() => section.current?.parentElement?.scrollTo(0, 0)), []);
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
      <section
        ref={section}
        className="section pose-section"
        aria-label={bones.length > 1 ? t('inspector.pickedBones', { count: bones.length }) : t('inspector.pose')}
      >
        <header className="row">
          <div className="row spread grow">
            {POSE_TABS.map((each) => (
              <Button
                key={each}
                label={t(`inspector.tab.${each}`)}
                pressed={tab === each}
                onClick={() => showPoseTab(each)}
              />
            ))}
          </div>
          {tools}
        </header>
        {tabs[tab]}
      </section>
      {item?.kind === 'bone' && <BonePanel bound={bound} bone={item.index} />}
      {item?.kind === 'morph' && <MorphPanel bound={bound} morph={item.index} />}
    </>
  );
}
