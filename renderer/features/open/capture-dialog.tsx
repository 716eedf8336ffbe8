import { formatList } from '../../base/translation/translate.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { Check, SelectField } from '../../ui/fields.tsx';
import './capture.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Actor } from '../../../engine/document/project.ts';
import type { OpenedCapture } from '../../../engine/files/open/opened.ts';
import {
  type CaptureChoices,
  hasMovingJoints,
  MANY_JOINTS,
  usualAnimation,
} from '../../../engine/files/retarget/choices.ts';
import { frameCountOf, withAncestors } from '../../../engine/files/retarget/play-nodes.ts';
import { completed, jointsOf, recognise } from '../../../engine/files/retarget/recognise.ts';
import { type Mapping, missingRoles, type Role } from '../../../engine/files/retarget/roles.ts';
import { targetFor } from '../../../engine/files/retarget/target.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import type { Capture } from '../../../formats/capture/capture.ts';
import { Button } from '../../ui/button.tsx';
import { Modal } from '../../ui/modal.tsx';
import { t } from './capture-messages.ts';
import { MappingTable, nameOfRole } from './mapping-table.tsx';
import { SkeletonPicture } from './skeleton-picture.tsx';

/** The most joints listed: more than one skeleton has, yet few enough to fill fifty dropdowns. */
const MAX_LISTED = 600;

export interface CaptureAnswer extends CaptureChoices {
  readonly actor: Actor | undefined;
  readonly keep: boolean;
}

export interface CaptureQuestion {
  readonly item: OpenedCapture;
  readonly mapping: Mapping;
  readonly actor: Actor | undefined;
  readonly modelActors: readonly Actor[];
  readonly models: Models;
}

/** The joints to list. If there are too many, those that are mapped or animated are kept. */
function listedJoints(capture: Capture, mapping: Mapping): number[] {
  const moving = capture.animations.flatMap(({ channels }) => channels.map(({ node }) => node));
  const joints = new Set(jointsOf(capture));
  const likely = [...Object.values(mapping), ...withAncestors(capture, moving).filter((node) => joints.has(node))];
  return [...new Set([...likely, ...joints])].slice(0, MAX_LISTED).sort((a, b) => a - b);
}

export function CaptureDialog({
  question,
  close,
}: {
  question: CaptureQuestion;
  close(answer?: CaptureAnswer | 'stage'): void;
}): ReactNode {
  const { item, modelActors, models } = question;
  const { capture } = item;
  const [actor, setActor] = useState(question.actor);
  const [mapping, setMapping] = useState(question.mapping);
  const target = useMemo(() => targetFor(capture, modelOf(models, actor)), [capture, models, actor]);
  const [animation, setAnimation] = useState(() => usualAnimation(capture, target, mapping));
  const [centre, setCentre] = useState(true);
  const [contacts, setContacts] = useState(true);
  const [keep, setKeep] = useState(true);
  const [pointed, setPointed] = useState<Role>();
  const joints = useMemo(() => listedJoints(capture, question.mapping), [capture, question]);
  const options = [
    { value: -1, label: t('capture.none') },
    ...joints.map((value) => ({ value, label: capture.nodes[value].name })),
  ];
  const maps = !target.twin && hasMovingJoints(capture);
  const missing = maps ? missingRoles(mapping) : [];
  const twice = Object.values(mapping).find((node, at, all) => all.indexOf(node) < at);
  const isStuck = missing.length > 0 && hasMovingJoints(capture, MANY_JOINTS);
  // Auto-complete only while required parts are missing. After that, a part set to "None" must stay so.
  const change = (next: Mapping): void =>
    setMapping(
      missing.length > 0 && Object.keys(next).length > Object.keys(mapping).length ? completed(capture, next) : next,
    );
  return (
    <Modal
      title={t('capture.title', { name: item.name })}
      width={maps ? 720 : 440}
      close={close}
      others={
        <>
          {item.asStage && <Button label={t('capture.asStage')} onClick={() => close('stage')} />}
          {maps && <Button label={t('capture.reset')} onClick={() => setMapping(recognise(capture))} />}
        </>
      }
      action={{
        label: t('capture.import'),
        disabled: isStuck,
        run: () => close({ actor, mapping, animation, centre, contacts, keep: keep && maps }),
      }}
    >
      {modelActors.length > 1 && actor && (
        <SelectField
          label={t('capture.model')}
          value={actor.id}
          options={modelOptions(modelActors, { actors: modelActors })}
          onChange={(id) => setActor(modelActors.find((each) => each.id === id))}
        />
      )}
      {!modelOf(models, actor) && !target.twin && <p className="quiet">{t('capture.noModel')}</p>}
      {capture.animations.length > 1 && (
        <>
          <SelectField
            label={t('capture.animation')}
            value={animation}
            options={capture.animations.map((each, value) => ({
              value,
              label: t('capture.animationLength', { name: each.name || value + 1, count: frameCountOf(each) }),
            }))}
            onChange={setAnimation}
          />
          <p className="quiet">{t('capture.others')}</p>
        </>
      )}
      {target.twin && <p>{t('capture.twin')}</p>}
      {maps && (
        <>
          <div role="status" className="warning">
            {missing.length > 0 && <p>{t('capture.missing', { roles: formatList(missing.map(nameOfRole)) })}</p>}
            {twice !== undefined && <p>{t('capture.twice', { name: capture.nodes[twice].name })}</p>}
          </div>
          <div className="capture">
            <SkeletonPicture
              {...{ capture, joints, mapping }}
              animation={capture.animations[animation]}
              pointed={pointed && mapping[pointed]}
            />
            <MappingTable mapping={mapping} joints={options} onChange={change} onPoint={setPointed} />
          </div>
          <Check label={t('capture.centre')} checked={centre} onChange={setCentre} />
          <Check label={t('capture.contacts')} checked={contacts} onChange={setContacts} />
          <Check label={t('capture.keep')} checked={keep} onChange={setKeep} />
        </>
      )}
    </Modal>
  );
}
