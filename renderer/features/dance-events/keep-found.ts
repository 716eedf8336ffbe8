import { useDanceEvents } from '../../editor/state/dance-events.ts';
import { followDocument } from '../../editor/workers/follow-document.ts';

/** Keeps `useDanceEvents` up to date with the document. Returns a function that stops it. */
export function keepEventsFound(): () => void {
  const stop = followDocument({
    isWanted: () => true,
    run: async (api) => useDanceEvents.setState({ events: await api.events() }),
    onCurrent: (current) =>
      void (useDanceEvents.getState().current === current || useDanceEvents.setState({ current })),
  });
  return () => {
    stop();
    useDanceEvents.setState(useDanceEvents.getInitialState());
  };
}
