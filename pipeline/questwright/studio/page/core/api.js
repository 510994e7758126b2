// Requests to the server.

export class Refusal extends Error {
  // The status is 0 if the server could not be reached.
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

const STOPPED = "the studio is not running. Run questwright serve again.";
let [run, token] = ["", ""];

export function address(name, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return `/api/${name}?${new URLSearchParams(given)}`;
}

export async function request(url, options) {
  let response;
  try {
    response = await fetch(url, options);
  } catch {
    throw new Refusal(STOPPED, 0);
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
  if (!token) {
    const given = await get("token");
    // A run that the page has not met yet may hold another pack.
    if (given.run !== run) throw new Refusal(STOPPED, 0);
    token = given.token;
  }
  return (await request(address(name, query), { method: "POST", body, headers: { "X-Questwright-Token": token } })).json();
}

// Each run of the server has a token of its own.
export function meetRun(name) {
  [run, token] = [name, ""];
}

// Wrap slow work so that calls made while it runs lead to just one more.
export function oneAtATime(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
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
