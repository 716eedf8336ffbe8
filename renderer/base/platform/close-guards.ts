import type { CloseQuestion, Platform } from './platform.ts';
import type { Shell } from './shell.ts';

/** Merges the close questions of the document and of running work, since a window can ask only one. */
export function closeGuards(
  shell: Pick<Shell, 'setCloseGuard' | 'keepAwake'>,
): Pick<Platform, 'setCloseGuard' | 'uninterrupted'> {
  let ofDocument: CloseQuestion | undefined;
  const ofWork: CloseQuestion[] = [];
  const update = (): void => {
    const all = ofDocument ? [...ofWork, ofDocument] : ofWork;
    const details = all.map(({ message, detail }, index) => (index === 0 ? detail : `${message}\n${detail}`));
    shell.setCloseGuard(all.length === 0 ? undefined : { ...all[0], detail: details.join('\n\n') });
  };
  return {
    setCloseGuard(question) {
      ofDocument = question;
      update();
    },
    async uninterrupted(question, work) {
      if (ofWork.push(question) === 1) shell.keepAwake(true);
      update();
      try {
        return await work();
      } finally {
        ofWork.splice(ofWork.indexOf(question), 1);
        if (ofWork.length === 0) shell.keepAwake(false);
        update();
      }
    },
  };
}
