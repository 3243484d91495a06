// The state that a link carries, after the `#` so that it reaches no server.

export type Fields = Record<string, string | number | boolean>;

export function readAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** The field as a whole number below `limit`, if it is one. */
export function smallNumber(
  address: URLSearchParams,
  name: string,
  limit: number,
): number | undefined {
  const text = address.get(name) ?? "";
  return /^\d+$/.test(text) && Number(text) < limit ? Number(text) : undefined;
}

let pending: number | undefined;

/** Fields that are `false` are left out. */
export function writeAddress(fields: Fields): void {
  const address = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== false) address.set(name, value === true ? "1" : String(value));
  }
  // Browsers refuse a long burst of updates, as from a dragged slider.
  cancelWrite();
  pending = window.setTimeout(() => history.replaceState(null, "", `#${address}`), 100);
}

export function cancelWrite(): void {
  clearTimeout(pending);
}
