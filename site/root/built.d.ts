/** The release's folder, and the hash of each of its files. */
declare const BUILT: { release: string; files: Record<string, string> };
