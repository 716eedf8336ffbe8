import { expose } from 'comlink';
import { convertCapture } from '../../../engine/files/open/convert-capture.ts';
import type { OpenedCapture, OpenedMotion } from '../../../engine/files/open/opened.ts';
import type { CaptureChoices } from '../../../engine/files/retarget/choices.ts';
import { byPercent } from '../../../formats/base/by-percent.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { carryInputErrors } from '../../base/workers/input-errors.ts';

const api = {
  convert: (
    item: OpenedCapture,
    model: Model | undefined,
    choices: CaptureChoices,
    report: (fraction: number) => void,
  ): OpenedMotion => convertCapture(item, model, choices, byPercent(report)),
};

export type RetargetWorker = typeof api;

carryInputErrors();
expose(api);
