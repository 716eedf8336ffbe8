import { expose, type ProxyMarked, proxy, type Remote, releaseProxy, transferHandlers, wrap } from 'comlink';
import { showMessage } from '../translation/translate.ts';
import { carryInputErrors } from './input-errors.ts';
import { say } from './messages.ts';

export interface WorkerLink<Api> {
  readonly api: Remote<Api>;
  /** Like Comlink's `proxy`, lets the worker call a function or object of the page's, but `end` releases it. */
  lend<Value extends object>(value: Value): Value & ProxyMarked;
  /** Terminates the worker. Pending calls never settle. */
  end(): void;
}

const loans = new WeakMap<object, MessagePort>();
const standard = transferHandlers.get('proxy');
if (standard) {
  transferHandlers.set('proxy', {
    ...standard,
    serialize(value) {
      const port = loans.get(value as object);
      return port ? [port, [port]] : standard.serialize(value);
    },
  });
}
carryInputErrors();

/** Wraps a worker in Comlink. Terminating alone would leak its ports and pending calls, and all they refer to. */
export function linkWorker<Api>(worker: Worker, onError: (error: Error) => void): WorkerLink<Api> {
  const api = wrap<Api>(worker);
  const ports: MessagePort[] = [];
  worker.onerror = ({ message }) => onError(new Error(message || showMessage(say('platform.noWorker'))));
  return {
    api,
    lend(value) {
      const { port1, port2 } = new MessageChannel();
      expose(value, port1);
      ports.push(port1);
      loans.set(value, port2);
      return proxy(value);
    },
    end() {
      api[releaseProxy]();
      worker.onerror = null;
      worker.terminate();
      for (const port of ports) port.close();
    },
  };
}
