// Where the page finds the files that a save refers to.

const links = new Map<string, string>();

/** Takes `data:` links, and keeps each as a short link of its own. */
export function addFiles(files: Record<string, string>): void {
  for (const [address, link] of Object.entries(files)) {
    const [head, body] = link.split(",");
    const text = atob(body);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    links.set(address, URL.createObjectURL(new Blob([bytes], { type: head.slice("data:".length).split(";")[0] })));
  }
}

/** Nothing for a hosted file, which the preview never fetches. */
export function linkTo(address: string): string | undefined {
  const served = location.protocol === "http:" && address.startsWith("file:///");
  return links.get(address) ?? (served ? `file?address=${encodeURIComponent(address)}` : undefined);
}
