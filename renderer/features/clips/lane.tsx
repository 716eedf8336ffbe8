import { ArrowLeftRight, Footprints, Link, Pencil, Pin, Rewind } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { isLayerActive, type Strip, type StripTime, timeOf } from '../../../engine/document/layers.ts';
import { type Actor, findActor, lastFrameOfActor, type Project } from '../../../engine/document/project.ts';
import { endOfScene } from '../../../engine/document/stray-keys.ts';
import { fadesOf } from '../../../engine/playback/mixing/fades.ts';
import { attempt } from '../../base/state/toasts.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { edit, shownClip } from '../../editor/state/editor.ts';
import { switchSubject } from '../../editor/state/focus.ts';
import { type Chosen, choose } from '../../editor/state/strips.ts';
import { panTo, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { LAYER_COMMANDS, STRIP_COMMANDS } from './commands.ts';
import { t } from './messages.ts';
import { clipName, layerName } from './names.ts';
import { dragStrip } from './strip-drags.ts';

interface LaneProps {
  readonly project: Project;
  readonly actor: Actor;
  readonly index: number;
  readonly chosen: Chosen;
}

/** Sets the frame variables from which the style sheet positions an element along the timeline. */
const over = (first: number, last: number): CSSProperties =>
  ({ '--first': first, '--frames': last - first }) as CSSProperties;

export function chooseOn(actor: Actor, chosen: Chosen): void {
  switchSubject({ subject: 'actor', actor: actor.id });
  choose({ actor: actor.id, ...chosen });
}

function bringIntoView({ at, end }: StripTime): void {
  const view = useTimeView.getState();
  if (xOfFrame(view, end) < 0 || xOfFrame(view, at) > view.width) panTo(at - (view.width / 4) * view.framesPerPixel);
}

function LayerHead({ actor, index, chosen }: LaneProps): ReactNode {
  const layer = actor.layers[index];
  const name = layerName(layer, index);
  const { adds, weight = 1, mask } = layer;
  const details = [adds && t('clips.adds'), weight < 1 && `${Math.round(weight * 100)}%`, mask && t('clips.mask')];
  const toggle = (field: 'mute' | 'solo'): ReactNode => (
    <button
      type="button"
      className="button bare icon"
      aria-label={t(`clips.${field}`, { name })}
      title={t(`clips.${field}`, { name })}
      aria-pressed={Boolean(layer[field])}
      onClick={() =>
        attempt(() => edit('layers.change', { actor: actor.id, layer: index, change: { [field]: !layer[field] } }))
      }
    >
      {field === 'mute' ? 'M' : 'S'}
    </button>
  );
  const chooseLayer = (): void => chooseOn(actor, { layer: index });
  return (
    <WithContextMenu entries={LAYER_COMMANDS}>
      <div className="row layer-head" aria-current={chosen.layer === index}>
        <button type="button" className="row grow" aria-label={name} onClick={chooseLayer} onContextMenu={chooseLayer}>
          <span className="clip">{name}</span>
          <span className="quiet clip">{details.filter(Boolean).join(' · ')}</span>
        </button>
        {toggle('mute')}
        {toggle('solo')}
      </div>
    </WithContextMenu>
  );
}

function Badges({ strip }: { strip: Strip }): ReactNode {
  const { loops = 1, speed = 1 } = strip;
  return (
    <>
      {loops > 1 && <span className="quiet">×{Number(loops.toFixed(1))}</span>}
      {speed !== 1 && <span className="quiet">{Math.round(speed * 100)}%</span>}
      {strip.reverse && <Rewind size={11} />}
      {strip.mirror && <ArrowLeftRight size={11} />}
      {strip.inPlace && <Pin size={11} />}
      {strip.walks && <Footprints size={11} />}
    </>
  );
}

function loopMarks({ from, to, speed, skip, stop }: StripTime): CSSProperties {
  const period = to - from;
  return (
    period > 0 && stop > period ? { '--period': period / speed, '--skipped': skip / speed } : {}
  ) as CSSProperties;
}

/** `head` takes the place of the layer's name and switches. */
export function Lane({ head, ...props }: LaneProps & { readonly head?: ReactNode }): ReactNode {
  const { project, actor, index, chosen } = props;
  const layer = actor.layers[index];
  const strips = layer.strips.map((strip, place) => ({
    strip,
    place,
    time: timeOf(strip, project.clips.get(strip.clip)),
  }));
  const lead = findActor(project, layer.follows?.lead);
  const [fades, lastFrame] = [fadesOf(strips, index === 0), endOfScene(project)];
  return (
    <div className="lane-row" data-actor={actor.id} data-layer={index}>
      {head ?? <LayerHead {...props} />}
      <WithContextMenu entries={chosen.strip === undefined ? LAYER_COMMANDS : STRIP_COMMANDS}>
        <div
          className={['lane', layer.adds && 'adds', !isLayerActive(actor.layers, layer) && 'silent']
            .filter(Boolean)
            .join(' ')}
          onPointerDown={({ target, currentTarget }) => target === currentTarget && chooseOn(actor, { layer: index })}
        >
          {lead && (
            <button
              type="button"
              className="strip followed"
              style={over(layer.follows?.delay ?? 0, lastFrameOfActor(project, actor))}
              aria-pressed={chosen.layer === index}
              onClick={() => chooseOn(actor, { layer: index })}
            >
              <span className="row strip-label">
                <Link size={11} />
                <span className="clip">{t('clips.follows', { name: actorName(project, lead) })}</span>
                {layer.follows?.mirror && <ArrowLeftRight size={11} />}
              </span>
            </button>
          )}
          {strips.map(({ strip, place, time }) => {
            const [name, { rise, fall }] = [clipName(project, strip.clip), fades[place]];
            const [address, isOpen] = [
              { actor: actor.id, layer: index, strip: place },
              strip.clip === shownClip(actor),
            ];
            // A strip that holds its last pose and has no set end is drawn up to its fade-out or the scene's end.
            const shownEnd =
              strip.holds && strip.to === undefined ? Math.max(time.end, Math.min(fall[0], lastFrame)) : time.end;
            return (
              <button
                key={place}
                type="button"
                className="strip"
                style={{ ...over(time.at, shownEnd), ...loopMarks(time) }}
                aria-label={t('clips.stripName', { name, first: String(time.at), last: String(Math.ceil(time.end)) })}
                aria-pressed={chosen.layer === index && chosen.strip === place}
                title={isOpen ? `${name}\n${t('clips.isOpen')}` : name}
                onClick={() => chooseOn(actor, address)}
                onFocus={() => isFocusedByKeyboard() && bringIntoView(time)}
                onDoubleClick={() => runCommand('strips.open')}
                onPointerDown={(press) => {
                  chooseOn(actor, address);
                  dragStrip(press, actor, address);
                }}
              >
                {fall[0] > shownEnd && (
                  <span className="held" style={over(shownEnd, Math.min(fall[0], shownEnd + 1e5))} />
                )}
                {rise[1] > rise[0] && <span className="ramp" style={over(0, rise[1] - rise[0])} />}
                {fall[1] > fall[0] && <span className="ramp falling" style={over(0, fall[1] - fall[0])} />}
                <span
                  className="row strip-label"
                  style={{ '--rise': rise[1] > rise[0] ? rise[1] - rise[0] : 0 } as CSSProperties}
                >
                  {isOpen && <Pencil size={11} />}
                  <span className="clip">{name}</span>
                  <Badges strip={strip} />
                </span>
                <span data-edge="start" />
                {shownEnd === time.end && <span data-edge="end" />}
              </button>
            );
          })}
        </div>
      </WithContextMenu>
    </div>
  );
}
