import type { Project } from '../../../engine/document/project.ts';
import { toast, withdrawOffer } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { history } from '../../editor/state/editor.ts';
import { lookOffer } from '../../editor/state/offered-look.ts';

/** Offers the look that is nearest to a PMM's effects, until the offer is taken or dismissed, or a look is chosen. */
export function offerLook({ notices, look }: Project): void {
  const notice = notices.find(lookOffer);
  if (!notice) return;
  const offer = lookOffer(notice);
  toast(showMessage(notice.message), 'info', offer);
  const stop = history.subscribe(() => {
    const { project } = history.committed;
    if (project.notices.includes(notice) && project.look === look) return;
    withdrawOffer(offer);
    stop();
  });
}
