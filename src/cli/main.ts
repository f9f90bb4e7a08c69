#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { needsRestart, restart } from './address-space.js';
import { run } from './program.js';

void (isMainThread && needsRestart() ? restart() : run(process.argv.slice(2)));
