import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { APP_PAGE, serveSite } from '../../scripts/static-site.js';

/** A site that lasts as long as the running test. Given `app.js`, it has a page that runs it. */
export async function site(folder, files = {}, headers = {}) {
  const served = await serveSite(
    folder,
    'app.js' in files ? { 'index.html': APP_PAGE, ...files } : files,
    headers,
  );
  onTestFinished(served.close);
  return served;
}

/** Returns a function that opens a page in Chromium, and gives the JSON that the page logs first. */
export function usePages() {
  const browser = launchChromium();
  beforeAll(() => browser.then(() => {}));
  afterAll(async () => (await browser).close());
  return async (url) => {
    const page = await (await browser).newPage();
    onTestFinished(() => page.close());
    const logged = new Promise((resolve, reject) => {
      page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
      page.on('pageerror', reject);
    });
    const [text] = await Promise.all([logged, page.goto(url)]);
    return JSON.parse(text);
  };
}
