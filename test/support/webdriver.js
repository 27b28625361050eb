import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Builder, Capabilities } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

// Firefox would otherwise call its makers' services. Through a proxy that is not there, only this machine is in reach.
const OFFLINE = { proxyType: 'manual', httpProxy: '127.0.0.1:1', sslProxy: '127.0.0.1:1' };

/** The browsers that Playwright cannot drive, each with the programs that it needs. */
export const OTHER_BROWSERS = {
  Firefox: {
    programs: ['geckodriver', 'firefox-esr'],
    capabilities: () => ({
      browserName: 'firefox',
      proxy: OFFLINE,
      'moz:firefoxOptions': { binary: onPath('firefox-esr'), args: ['-headless'] },
    }),
  },
  WebKit: {
    programs: ['WebKitWebDriver', 'Xvfb'],
    capabilities: () => ({ browserName: 'MiniBrowser' }),
  },
};

/** For `describe.skipIf`. With `NO_SKIPS` set the tests run all the same, and fail. */
export const isMissing = ({ programs }) => !programs.every(onPath) && !process.env.NO_SKIPS;

async function virtualScreen() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { server, DISPLAY: `:${String(number).trim()}` };
}

/** Gives a Selenium `driver`, and `close`. */
export async function drive({ programs, capabilities }) {
  const screen = programs.includes('Xvfb') ? await virtualScreen() : undefined;
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(onPath(programs[0]), {
    port,
    hostname: '127.0.0.1',
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: screen?.DISPLAY },
  });
  const stop = () => Promise.all([service.kill(), screen?.server.kill()]);
  try {
    const builder = new Builder().usingServer(await service.start());
    const driver = await builder.withCapabilities(new Capabilities(capabilities())).build();
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (thrown) {
    await stop();
    throw thrown;
  }
}
