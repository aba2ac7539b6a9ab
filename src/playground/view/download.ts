export function download(name: string, url: string): void {
  Object.assign(document.createElement("a"), { download: name, href: url }).click();
}

export function downloadText(name: string, type: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type }));
  download(name, url);
  // Some browsers read it only once the user has chosen where to save it.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
