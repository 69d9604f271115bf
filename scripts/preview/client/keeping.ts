// Keeps the game in the browser, so that it outlives the page. A save is too large for localStorage.
const STORE = "games";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function games(): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("galactic-conquest");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = result(opening);
  }
  return (await database).transaction(STORE, "readwrite").objectStore(STORE);
}

export async function keep(key: string, text: string | undefined): Promise<void> {
  const store = await games();
  await result<unknown>((text === undefined ? store.delete(key) : store.put(text, key)) as IDBRequest<unknown>);
}

export async function kept(key: string): Promise<string | undefined> {
  return (await result((await games()).get(key))) as string | undefined;
}
