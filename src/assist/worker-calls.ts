export const assistCalls = {};
