import { create } from 'zustand';

export interface Task {
  readonly id: number;
  readonly title: string;
  readonly detail?: string;
  /** Progress from 0 to 1, if known. */
  readonly fraction?: number;
  cancel(): void;
}

export interface TaskControl {
  readonly signal: AbortSignal;
  report(detail: string, fraction?: number): void;
}

export const useTasks = create<{ tasks: readonly Task[] }>(() => ({ tasks: [] }));

let lastId = 0;

/** Runs long work, showing its progress and a Cancel button, which aborts `signal`. */
export async function runTask<T>(title: string, work: (control: TaskControl) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const id = ++lastId;
  const change = (next: (tasks: readonly Task[]) => Task[]): void =>
    useTasks.setState(({ tasks }) => ({ tasks: next(tasks) }));
  change((tasks) => [...tasks, { id, title, cancel: () => controller.abort() }]);
  try {
    const result = await work({
      signal: controller.signal,
      report: (detail, fraction) =>
        change((tasks) => tasks.map((task) => (task.id === id ? { ...task, detail, fraction } : task))),
    });
    return result;
  } finally {
    change((tasks) => tasks.filter((task) => task.id !== id));
  }
}
