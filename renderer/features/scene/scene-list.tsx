import {
  Box,
  Film,
  Frame,
  type LucideIcon,
  Music,
  PersonStanding,
  Plus,
  Sparkles,
  Sun,
  Theater,
  Video,
  Wind,
} from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { mergedLook } from '../../../engine/document/chosen-look.ts';
import { countKeys } from '../../../engine/document/clip.ts';
import { leadOf } from '../../../engine/document/following.ts';
import { clipsOfActor } from '../../../engine/document/library.ts';
import { clipOf, SCENE_CLIP } from '../../../engine/document/project.ts';
import { kindsWhere, type SceneSubject } from '../../../engine/document/track-kinds.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import type { MenuEntry } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { type Focus, switchSubject, useFocus } from '../../editor/state/focus.ts';
import { lookName } from '../../editor/state/look-names.ts';
import { kindName } from '../../editor/state/track-names.ts';
import { ClippedName } from '../../ui/clipped-name.tsx';
import { roleOfActor } from './actor-role.ts';
import { t } from './messages.ts';

import './scene.css';

const ROW_HEIGHT = 24;

const ACTOR_MENU: readonly MenuEntry[] = [
  'actor.rename',
  'actor.about',
  'actor.replace',
  'actor.giveMotion',
  'dance.give',
  'dance.unlink',
  'actor.duplicate',
  'separator',
  'actor.earlier',
  'actor.later',
  'separator',
  'actor.remove',
];

interface ItemProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly detail: string;
  readonly warns?: boolean;
  readonly tip?: string;
  readonly focus: Partial<Focus>;
  onDoubleClick?(): void;
}

function Item({ icon: Icon, label, detail, warns, tip, focus, onDoubleClick }: ItemProps): ReactNode {
  const current = useFocus(
    ({ subject, actor }) => subject === focus.subject && (subject !== 'actor' || actor === focus.actor),
  );
  const choose = (): void => switchSubject(focus);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current) requestAnimationFrame(() => item.current?.scrollIntoView({ block: 'nearest' }));
  }, [current]);
  return (
    <li ref={item}>
      <button
        type="button"
        className="list-item"
        aria-current={current}
        title={tip ?? label}
        onClick={choose}
        onContextMenu={choose}
        onDoubleClick={onDoubleClick}
      >
        <Icon size={14} className={current ? undefined : 'quiet'} />
        <ClippedName name={label} />
        <span className={warns ? 'warning' : 'detail clip quiet'}>{detail}</span>
      </button>
    </li>
  );
}

const SUBJECT_ICONS = { camera: Video, light: Sun, look: Sparkles, gravity: Wind } satisfies Record<
  SceneSubject,
  unknown
>;
const ROLE_ICONS = { dancer: PersonStanding, stage: Theater, prop: Box };

export function SceneList({ tools }: { tools?: ReactNode }): ReactNode {
  const project = useEditor((state) => state.project);
  const { models } = useAssets();
  const keys = (count: number): string => (count > 0 ? t('scene.keys', { count }) : '');
  const scene = clipOf(project, SCENE_CLIP);
  const [section, [rows, setRows]] = [useRef<HTMLElement>(null), useState(Infinity)];
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRows(Math.floor(contentRect.height / ROW_HEIGHT) - 1),
    );
    if (section.current) observer.observe(section.current);
    return () => observer.disconnect();
  }, []);
  // Where the actors would not all be in view, the scene's own items shrink to one row of icons.
  const isShort = rows < Object.keys(SUBJECT_ICONS).length + 1 + project.actors.length;
  return (
    <section ref={section} className="side-section" aria-label={t('scene.name')}>
      <header className="row">
        <h2 className="heading grow">{t('scene.name')}</h2>
        {tools}
        <CommandButton id="file.open" icon={Plus} look="bare" />
      </header>
      <div className="side-list">
        <ul className={isShort ? 'scene-icons' : undefined}>
          {(Object.keys(SUBJECT_ICONS) as SceneSubject[]).map((subject) => (
            <Item
              key={subject}
              icon={SUBJECT_ICONS[subject]}
              label={kindName(subject)}
              detail={
                subject === 'look'
                  ? lookName(mergedLook(project.look).base)
                  : keys(
                      countKeys(
                        scene,
                        kindsWhere((kind) => kind.subject === subject),
                      ),
                    )
              }
              tip={subject === 'camera' && scene.name ? `${kindName(subject)}: ${scene.name}` : undefined}
              focus={{ subject }}
            />
          ))}
          <Item
            icon={Frame}
            label={t('scene.picture')}
            detail={`${project.stage.width}×${project.stage.height}`}
            focus={{ subject: 'picture' }}
          />
        </ul>
        <WithContextMenu entries={ACTOR_MENU}>
          <ul>
            {project.actors.map((actor) => {
              const clips = clipsOfActor(actor).map((id) => clipOf(project, id));
              const [name, role] = [actorName(project, actor), roleOfActor(project, models, actor)];
              const lead = leadOf(project, actor);
              const follows = lead && t('scene.follows', { name: actorName(project, lead) });
              const missing = actor.asset !== undefined && !modelOf(models, actor);
              return (
                <Item
                  key={actor.id}
                  icon={ROLE_ICONS[role]}
                  onDoubleClick={() => runCommand('actor.rename')}
                  label={
                    actor.asset
                      ? name
                      : `${name} (${t(actor.carrier === undefined ? 'scene.noModel' : 'scene.effect')})`
                  }
                  detail={
                    missing
                      ? t('scene.missing')
                      : follows || keys(clips.reduce((count, clip) => count + countKeys(clip), 0))
                  }
                  warns={missing}
                  tip={[`${t(`scene.${role}`)}: ${name}`, actor.asset?.name, follows, ...clips.map((clip) => clip.name)]
                    .filter(Boolean)
                    .join('\n')}
                  focus={{ subject: 'actor', actor: actor.id }}
                />
              );
            })}
          </ul>
        </WithContextMenu>
        <ul>
          <Item
            icon={Music}
            label={project.sound?.name ?? t('scene.music')}
            detail={project.beats ? t('scene.bpm', { bpm: Math.round(project.beats.bpm * 100) / 100 }) : ''}
            focus={{ subject: 'music' }}
          />
          {project.reference && (
            <Item icon={Film} label={project.reference.file.name} detail="" focus={{ subject: 'reference' }} />
          )}
        </ul>
      </div>
    </section>
  );
}
