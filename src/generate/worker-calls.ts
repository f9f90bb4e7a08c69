export const generateCalls = {};
