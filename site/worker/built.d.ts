// The build writes built.js.
export const parts: Record<string, { url: string; bytes: number }>;
export const pyodideFacts: Record<string, string>;
