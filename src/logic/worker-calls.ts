export const logicCalls = {};
