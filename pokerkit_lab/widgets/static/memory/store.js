// Set-ups in the browser's local storage. Each has a key of its own, so that two pages cannot
// overwrite each other's:
//
//     pokerkit_lab/<kind>/<any name>  ->  {"version": 1, "time": <ms>, "origin": "...", "values": {...}}

const VERSION = 1;
const MOST_OF_A_KIND = 30;

function prefixOf(kind) {
  return `pokerkit_lab/${encodeURIComponent(kind)}/`;
}

export function newKey(kind) {
  return `${prefixOf(kind)}${Date.now()}-${Math.random()}`;
}

/** The set-ups of a kind, newest first, with their keys. Those of a later version are left alone. */
export function storedSetUps(kind) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(kind)));
  return keys
    .map((key) => ({ ...JSON.parse(localStorage.getItem(key)), key }))
    .filter(({ version }) => version === VERSION)
    .sort((first, second) => second.time - first.time);
}

/** Store a set-up, and drop the oldest if there are too many. */
export function store(kind, key, origin, values) {
  localStorage.setItem(key, JSON.stringify({ version: VERSION, time: Date.now(), origin, values }));
  for (const oldest of storedSetUps(kind).slice(MOST_OF_A_KIND))
    localStorage.removeItem(oldest.key);
}
