import { type Format, failing, spanAt } from '../read/format.js';
import { lineTooLong, MAX_TEXT } from '../read/lines.js';

export const longLines: Format = {
  read: (line) =>
    line.raw.length > MAX_TEXT ? [spanAt(line, { read: failing(lineTooLong(line.number)) })] : undefined,
};
