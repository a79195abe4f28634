// The build copies pyodide.js from the npm package. This is as much of it as the worker uses.
interface Pyodide {
  runPython(code: string): string;
  unpackArchive(archive: ArrayBuffer, format: "zip", options: { extractDir: string }): void;
  pyimport(module: "parlour_site.engine"): { Engine(host: object): Engine };
}

export interface Engine {
  unreadable: boolean;
  receive(connection: number, text: string, file?: ArrayBuffer): void;
  changed_store(): { toJs(): Uint8Array<ArrayBuffer>; destroy(): void } | undefined;
}

export function loadPyodide(options: object): Promise<Pyodide>;
