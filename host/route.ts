import type * as z from 'zod/mini';
import { InputError } from '../formats/base/message.ts';
import { checkBeforeReading } from '../formats/paths/limits.ts';
import type { CallInput, CallOutput, HostCalls } from './contract.ts';
import { say } from './messages.ts';

const MAX_JSON_BYTES = 16 * 2 ** 20;
const MAX_FILE_BYTES = 2 ** 31;

export type Handler = (request: Request) => Promise<Response>;
/** Handlers by the name that follows `api/`. */
export type Routes = Readonly<Record<string, Handler>>;

/** Makes the route for one call in `HostCalls`, validating its input against `schema`. */
export function call<Name extends keyof HostCalls>(
  name: Name,
  schema: z.ZodMiniType<CallInput<Name>>,
  answer: (input: CallInput<Name>, request: Request) => CallOutput<Name> | Promise<CallOutput<Name>>,
): Routes {
  return {
    async [name](request: Request): Promise<Response> {
      const input = schema.safeParse(parseJson(await readBody(request, name, MAX_JSON_BYTES)));
      if (!input.success) throw new InputError(say('host.badRequest'));
      return Response.json(await answer(input.data, request));
    },
  };
}

/** Parses the JSON in the URL's `query`, for calls whose body is bytes. */
export function queryOf<Query>(request: Request, schema: z.ZodMiniType<Query>): Query {
  const query = schema.safeParse(parseJson(new URL(request.url).searchParams.get('query') ?? ''));
  if (!query.success) throw new InputError(say('host.badRequest'));
  return query.data;
}

/** The whole body. It throws if the sender stops halfway, so a part is never taken for the whole. */
export async function readBody(request: Request, name: string, limit: number = MAX_FILE_BYTES): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of request.body ?? []) {
    length += chunk.length;
    checkBeforeReading(name, length, limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, length);
}

function parseJson(text: Buffer | string): unknown {
  try {
    return JSON.parse(text.toString());
  } catch {
    return undefined;
  }
}
