export const coverCalls = {};
