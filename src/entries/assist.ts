export * from '../assist/public.js';
export * from '../logic/public.js';
