// Requests to the server.

export class Refusal extends Error {
  // The status is 0 if the server could not be reached.
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

let token = "";

export function address(name, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return `/api/${name}?${new URLSearchParams(given)}`;
}

export async function request(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new Refusal("the studio is not running. Run questwright serve again.", 0);
  }
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Refusal(error ?? response.statusText, response.status);
}

export async function get(name, query) {
  return (await request(address(name, query))).json();
}

export async function post(name, fields = {}, query = {}) {
  const body = fields instanceof Blob ? fields : JSON.stringify(fields);
  const send = () => request(address(name, query), { method: "POST", body, headers: { "X-Questwright-Token": token } });
  token ||= (await get("token")).token;
  return (await send()).json();
}

// Each run of the server has a token of its own.
export function forgetToken() {
  token = "";
}

// Wrap a loader so that the answer to an earlier call never replaces that of a later one.
export function latestOnly(load, show) {
  let calls = 0;
  return async (...given) => {
    const call = ++calls;
    let result, refusal;
    try {
      result = await load(...given);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
    if (call === calls && refusal?.status !== 0) await show(result, refusal);
  };
}
