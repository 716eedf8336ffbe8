import { create } from 'zustand';
import { runTask, type TaskControl } from '../../base/state/tasks.ts';
import { history } from '../state/editor.ts';

/** A task that will end in an undo step. To the user it is a step already, which Undo takes back. */
interface PendingStep {
  /** The revision that it comes after, in the order of the user's actions. */
  revision: number;
  readonly stop: AbortController;
  readonly restart: (() => Promise<unknown>) | undefined;
}

interface UndoneStep {
  /** The newest revision when it was undone. A later edit ends its chance of a redo. */
  readonly tip: number;
  restart(): Promise<unknown>;
}

/** Both lists are oldest first. */
export const usePendingSteps = create<{ running: readonly PendingStep[]; undone: readonly UndoneStep[] }>(() => ({
  running: [],
  undone: [],
}));

export interface StepControl extends TaskControl {
  /** Makes the undo step, ahead of the tasks that were started after this one. */
  land(commit: () => void): void;
}

const tip = (): number => history.steps.at(-1)?.revision ?? history.revision;

function forget(step: PendingStep): void {
  usePendingSteps.setState(({ running }) => ({ running: running.filter((other) => other !== step) }));
}

/** Runs a task that Undo cancels. With `restart`, Redo brings it back. */
export function runStep<Result>(
  title: string,
  work: (control: StepControl) => Promise<Result>,
  restart?: () => Promise<unknown>,
): Promise<Result> {
  const step = { revision: history.revision, stop: new AbortController(), restart };
  usePendingSteps.setState(({ running }) => ({ running: [...running, step], undone: [] }));
  const land = (commit: () => void): void => {
    const [before, { running }] = [history.revision, usePendingSteps.getState()];
    forget(step);
    commit();
    for (const later of running.slice(running.indexOf(step) + 1)) {
      if (later.revision === before) later.revision = history.revision;
    }
  };
  return runTask(title, ({ signal, report }) =>
    work({ signal: AbortSignal.any([signal, step.stop.signal]), report, land }),
  ).finally(() => forget(step));
}

function takeBack(step: PendingStep): void {
  const { restart } = step;
  forget(step);
  step.stop.abort();
  if (restart) usePendingSteps.setState(({ undone }) => ({ undone: [...undone, { restart, tip: tip() }] }));
}

function latest(): PendingStep | undefined {
  return usePendingSteps.getState().running.findLast(({ revision }) => revision === history.revision);
}

/** Whether the user's last action is a task that has yet to end. */
export const isPendingLatest = (): boolean => latest() !== undefined;

/** Cancels that task. Returns false if a step or a drag comes after it. */
export function undoPending(): boolean {
  const step = history.state.project === history.committed.project ? latest() : undefined;
  if (step) takeBack(step);
  return step !== undefined;
}

export function canRedoPending(): boolean {
  return usePendingSteps.getState().undone.at(-1)?.tip === tip();
}

/** Starts the last undone task again. Redo the history's steps first, since the task's result discards them. */
export async function redoPending(): Promise<void> {
  const { undone } = usePendingSteps.getState();
  const restarted = undone.at(-1)?.restart();
  usePendingSteps.setState({ undone: undone.slice(0, -1) });
  await restarted;
}

// Going back in History to before a task was started takes it back too. Its result would discard the undone steps.
history.subscribe(() => {
  const passed = usePendingSteps.getState().running.filter(({ revision }) => revision > history.revision);
  for (const step of passed.reverse()) takeBack(step);
});
