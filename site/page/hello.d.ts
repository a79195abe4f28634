// The build writes hello.js: the greeting that a server would send.
export const hello: Loose;
