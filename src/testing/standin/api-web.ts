// WebRequest. No request leaves the stand-in: the table's `web` option answers each.
import { keysOf } from "../../lib/native";
import { lowered } from "../../lib/text";
import { INDEX, type Lookup } from "./api-index";
import type { Scripted } from "./api-script";
import { bindObject, type Model } from "./binding";
import { framesIn } from "./clock";
import type { Callable } from "./types";
import type { WebResponse } from "./world";

interface Pending {
  readonly url: string;
  readonly download: boolean;
  response?: WebResponse;
  /** It is disposed of once its callback has run. */
  disposed: boolean;
}

const INSTANCE: Model<Pending> = {
  guard: ({ disposed }, member) => {
    if (disposed && member !== "dispose") throw `WebRequestInstance.${member}: the request has been disposed of`;
  },
  read: {
    url: ({ url }) => url,
    is_done: ({ response }) => response !== undefined,
    // A status of 4xx or 5xx is no error of the request.
    is_error: ({ response }) => response?.error !== undefined,
    error: ({ response }) => response?.error,
    response_code: ({ response }) => response?.status ?? 0,
    text: ({ response, download }) => (download ? (response?.body ?? "") : undefined),
  },
  functions: {
    // It only tries to abort, so the callback may still come.
    dispose: () => undefined,
    getResponseHeader: ({ response }, name: string) => {
      const headers: Lookup<string> = response?.headers ?? {};
      return headers[keysOf(headers).find((key) => lowered(key) === lowered(name)) ?? ""];
    },
  },
};

export const WEB_REQUEST: Model<Scripted> = {
  functions: {
    custom: (
      { world, holder },
      url: string,
      method: string,
      download: boolean,
      body: string,
      headers: Lookup<string>,
      callback: Callable | undefined,
    ) => {
      if (keysOf(headers).some((key) => typeof headers[key] !== "string"))
        throw "WebRequest.custom: headers must be strings";
      const pending: Pending = { url, download, disposed: false };
      const handle = bindObject("WebRequestInstance", INDEX.classes.WebRequestInstance, INSTANCE, pending, world.calls);
      const response = world.settings.web({ url, method, body, headers });
      const finish = (): void => {
        pending.response = response;
        if (callback) world.run(holder, "a web request", callback, handle);
        pending.disposed = true;
      };
      world.clock.after(framesIn(response.seconds ?? 0.1), finish, holder);
      return handle;
    },
  },
};
