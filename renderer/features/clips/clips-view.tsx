import { FolderPlus } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { libraryOf, userOf } from '../../../engine/document/library.ts';
import { type Actor, clipOf, type Project } from '../../../engine/document/project.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useBeatSettings } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { currentModel, switchSubject, useFocus } from '../../editor/state/focus.ts';
import { type Chosen, choose, useChosen } from '../../editor/state/strips.ts';
import { useTimeView, wheelTime } from '../../editor/state/time-view.ts';
import { paintPlayhead, paintTimeGrid } from '../../editor/view/time-grid.ts';
import { Canvas, useWheel } from '../../ui/canvas.tsx';
import { boxOf, pointerX } from '../../ui/scale.ts';
import { CLIP_COMMANDS } from './commands.ts';
import { DancerLanes, Lanes } from './dancer-lanes.tsx';
import { t } from './messages.ts';
import { clipName } from './names.ts';
import { modelsInLanes } from './shown-dancers.ts';
import { dragClip } from './strip-drags.ts';
import './clips.css';

const GRID_SOURCES = [useTimeView, useEditor, useBeatSettings];
const PLAYHEAD_SOURCES = [useTimeView, clock];

function onWheel(event: WheelEvent): void {
  const grid = document.querySelector('.lane-grid');
  if (grid) wheelTime(event, Math.max(0, pointerX(event) - boxOf(grid).left));
}

function Library({ project, actor, chosen }: { project: Project; actor?: Actor; chosen: Chosen }): ReactNode {
  const clips = libraryOf(project).filter((clip) => clipOf(project, clip).tracks.size > 0);
  // Each dancer has a copy of her own, so several clips may have one name.
  const ownerOf = (clip: string): string | undefined => {
    const user = userOf(project, clip);
    const isShared = clips.some((other) => other !== clip && clipName(project, other) === clipName(project, clip));
    return user && isShared && modelsInLanes(project).length > 1 ? actorName(project, user) : undefined;
  };
  const chooseClip = (clip: string): void => {
    if (actor) switchSubject({ subject: 'actor', actor: actor.id });
    choose({ actor: actor?.id, layer: chosen.layer, clip });
  };
  return (
    <div className="lane-row shelf">
      <div className="row layer-head">
        <h2 className="heading grow">{t('clips.library')}</h2>
        <CommandButton id="file.importClips" icon={FolderPlus} look="bare" />
      </div>
      <WithContextMenu entries={CLIP_COMMANDS}>
        <ul className="row" aria-label={t('clips.library')}>
          {clips.map((clip) => (
            <li key={clip}>
              <button
                type="button"
                className="button chip"
                title={`${clipName(project, clip)}\n${t('clips.chipTip')}`}
                aria-pressed={chosen.clip === clip}
                onClick={() => chooseClip(clip)}
                onDoubleClick={() => runCommand('clips.place')}
                onPointerDown={(press) => {
                  chooseClip(clip);
                  if (actor) dragClip(press, clip);
                }}
              >
                <span className="clip">{[clipName(project, clip), ownerOf(clip)].filter(Boolean).join(' · ')}</span>
              </button>
            </li>
          ))}
          {clips.length < 2 && <li className="quiet clip">{t('clips.libraryHint')}</li>}
        </ul>
      </WithContextMenu>
    </div>
  );
}

/** The library, and every dancer's layers along the ruler. */
export function ClipsView(): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const project = useEditor((state) => state.project);
  useFocus();
  useAssets();
  const [actor, shown] = [currentModel(project), modelsInLanes(project)];
  const given = useChosen((state) => state.chosen);
  const chosen = given.actor === actor?.id ? given : {};
  useWheel(body, onWheel);
  // A dancer who is chosen elsewhere comes into view. One who is chosen here must stay under the pointer.
  useEffect(() => {
    const lanes = body.current
      ?.querySelector(`[data-actor="${CSS.escape(actor?.id ?? '')}"]`)
      ?.closest('.dancer-lanes');
    if (!body.current?.matches(':hover')) lanes?.scrollIntoView({ block: 'nearest' });
  }, [actor?.id]);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { start, framesPerPixel } = useTimeView.getState();
      body.current?.style.setProperty('--start', String(start));
      body.current?.style.setProperty('--frame', `${1 / framesPerPixel}px`);
    };
    follow();
    return useTimeView.subscribe(follow);
  }, []);

  return (
    <section className="clips" aria-label={t('clips.name')}>
      <Library project={project} actor={actor} chosen={chosen} />
      <div ref={body} className="clips-body">
        <div className="lane-backdrop">
          <Canvas paint={paintTimeGrid} sources={GRID_SOURCES} className="lane-grid" />
        </div>
        <div className="lanes">
          {shown.length > 1 ? (
            shown.map((each) => (
              <DancerLanes
                key={each.id}
                project={project}
                actor={each}
                chosen={each === actor ? chosen : {}}
                isCurrent={each === actor}
              />
            ))
          ) : (
            <>
              <div className="lane-row new-layer" data-actor={actor?.id} data-layer={actor?.layers.length}>
                <div />
                <p className="quiet clip">{t(actor ? 'clips.newLayer' : 'clips.noDancer')}</p>
              </div>
              {actor && <Lanes {...{ project, actor, chosen }} />}
            </>
          )}
        </div>
        <div className="lane-backdrop">
          <Canvas paint={paintPlayhead} sources={PLAYHEAD_SOURCES} />
        </div>
      </div>
    </section>
  );
}

export function ClipsTools(): ReactNode {
  return (
    <>
      <CommandButton id="layers.add" label={`+ ${t('clips.addLayer')}`} look="bare" />
      <CommandButton id="layers.addCorrections" label={`+ ${t('clips.corrections')}`} look="bare" />
    </>
  );
}
