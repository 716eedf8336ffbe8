import { say } from '../../../engine/document/messages.ts';
import type { Channel, FieldLabel } from '../../../engine/document/track-fields.ts';
import type { TrackKind } from '../../../engine/document/track-kinds.ts';
import { translator } from '../../base/translation/translate.ts';

const t = translator(say);

export const kindName = (kind: TrackKind): string => t(`track.${kind}`);

export const fieldName = (label: FieldLabel): string => t(label);

/** Such as "Position X". */
export const channelName = ({ field, axis }: Channel): string => `${t(field.label)} ${axis}`.trim();
