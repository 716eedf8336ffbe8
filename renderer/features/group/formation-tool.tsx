import { ChevronLeft, ChevronRight, Route, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { type Formation, MAX_TRAVEL } from '../../../engine/document/formations.ts';
import { floorPathsOf, usualSpacing } from '../../../engine/tools/group/floor-paths.ts';
import { SHAPES, SPACING_RANGE } from '../../../engine/tools/group/formation-edits.ts';
import { FIGURES } from '../../../engine/tools/group/shapes.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { beginEdit, history, useEditor } from '../../editor/state/editor.ts';
import { useToolKeys } from '../../editor/tools/use-tool-keys.ts';
import { Button } from '../../ui/button.tsx';
import type { Drag } from '../../ui/drag.ts';
import { Field } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import type { NumberChange } from '../../ui/parse-number.ts';
import { formationAround, rememberShape, shapeParams, shownShape, useForming } from './formation-state.ts';
import { t } from './messages.ts';
import { showFromAbove } from './top-view.ts';

/** Changes a setting of the shapes, and the formation at the playhead with it if that was just given a figure. */
function beginSetting(
  field: 'spacing' | 'turn',
  start: number,
  range: { min: number; max: number },
): Drag<NumberChange> {
  const shape = FIGURES.find((figure) => figure === shownShape());
  const drag = shape && beginEdit('formation.arrange');
  const set = (value: number): void => useForming.setState({ [field]: value });
  return {
    preview(change) {
      set(changedNumber(start, change, range));
      if (shape) drag?.preview(shapeParams(shape));
    },
    commit() {
      drag?.commit();
      if (shape) rememberShape(shape);
    },
    cancel() {
      drag?.cancel();
      set(start);
    },
  };
}

function Timing({ formation: { frame, travel } }: { formation: Formation }): ReactNode {
  const beginArrival = (): Drag<NumberChange> => {
    const drag = beginEdit('formation.retime');
    const preview = (change: NumberChange): void => {
      const to = changedNumber(frame, change, { min: 0, max: LIMITS.frame }, true);
      drag.preview({ frame, to });
      clock.seek(to);
    };
    return { ...drag, preview };
  };
  return (
    <>
      <Field label={t('formation.arrival')}>
        <NumberField label={t('formation.arrival')} value={frame} decimals={0} step={0.25} begin={beginArrival} />
      </Field>
      {frame > 0 && (
        <Field label={t('formation.travel')}>
          <EditNumber
            {...{ label: t('formation.travel'), value: travel, decimals: 0, step: 0.25, min: 0, max: MAX_TRAVEL }}
            whole
            edit="formation.retime"
            params={(next) => ({ frame, travel: next })}
          />
          <span className="quiet unit">{t('follow.frames')}</span>
        </Field>
      )}
    </>
  );
}

/** Unlike other tools' panels, this one edits at once: each shape and each drag is an undo step. */
export function FormationTool({ close }: { close(): void }): ReactNode {
  const [project, { models }, frame] = [
    useEditor((state) => state.project),
    useAssets(),
    usePlayback((state) => state.frame),
  ];
  const { spacing = usualSpacing(floorPathsOf(history.committed.project, models)), turn } = useForming();
  const formation = formationAround(project, frame);
  useEffect(() => {
    const leave = showFromAbove();
    useForming.setState({ isOpen: true });
    return () => {
      useForming.setState({ isOpen: false });
      leave();
    };
  }, []);
  useToolKeys(close, close);
  const [spacingLabel, turnLabel] = [t('formation.spacing'), t('formation.turn')];
  return (
    <dialog open className="tool-panel" aria-label={t('formation.title')} tabIndex={-1}>
      <div className="tool-body stack">
        <h2>{t('formation.title')}</h2>
        <p className="quiet">{t('formation.text')}</p>
        <div className="formation-shapes">
          {SHAPES.map((shape) => (
            <CommandButton key={shape} id={`formation.${shape}`} label={t(`formation.${shape}`)} />
          ))}
        </div>
        <Field label={spacingLabel}>
          <NumberField
            label={spacingLabel}
            value={spacing}
            decimals={1}
            begin={() => beginSetting('spacing', spacing, SPACING_RANGE)}
          />
        </Field>
        <Field label={turnLabel}>
          <NumberField
            label={turnLabel}
            value={turn}
            decimals={0}
            unit="°"
            begin={() => beginSetting('turn', turn, { min: -360, max: 360 })}
          />
        </Field>
        {formation ? (
          <Timing formation={formation} />
        ) : (
          <p className="quiet">{t('formation.none', { frame: `${frame}` })}</p>
        )}
      </div>
      <footer className="row">
        <CommandButton id="formation.previous" icon={ChevronLeft} />
        <CommandButton id="formation.next" icon={ChevronRight} />
        <CommandButton id="formation.replan" icon={Route} />
        <CommandButton id="formation.remove" icon={Trash2} />
        <span className="grow" />
        <Button label={t('formation.done')} tip="Esc" look="primary" onClick={close} />
      </footer>
    </dialog>
  );
}
