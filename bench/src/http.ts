// JSON over HTTP. `fetch` would add more time of its own than the fastest answers take.

import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

export interface Call {
  token?: string;
  /** With a body it is a POST. */
  body?: object;
}

export async function callForText(url: string, { token, body }: Call = {}): Promise<string> {
  const sent = request(url, { method: body ? "POST" : "GET" });
  if (token) sent.setHeader("authorization", `Bearer ${token}`);
  if (body) sent.setHeader("content-type", "application/json");
  const [response] = (await once(sent.end(JSON.stringify(body)), "response")) as [IncomingMessage];
  const [status, answer] = [Number(response.statusCode), await text(response)];
  if (status >= 300) throw new Error(`${url} answered ${status}: ${answer}`);
  return answer;
}

export async function call<Answer>(url: string, options?: Call): Promise<Answer> {
  return JSON.parse(await callForText(url, options)) as Answer;
}
