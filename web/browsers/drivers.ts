// Firefox and WebKit, each behind the three calls that a short game needs.
import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';

export interface Browser {
  open(address: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** Clicks with the mouse, at a point in the window. */
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Browser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    timeout: 120_000,
    // Puppeteer's own profile turns off updates and telemetry, and these the remaining services.
    extraPrefsFirefox: {
      'intl.accept_languages': 'en',
      'ui.prefersReducedMotion': 1,
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
      'browser.region.update.enabled': false,
      'browser.region.network.url': '',
      'media.gmp-manager.updateEnabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, which makes no requests of its own. */
export async function webkit(): Promise<Browser> {
  const [port, home] = [await freePort(), await mkdtemp(join(tmpdir(), 'accordion-webkit-'))];
  const command = ['--auto-servernum', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const env = { ...process.env, HOME: home, LANG: 'C.UTF-8' };
  const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore', env });
  await once(driver, 'spawn');
  const stop = async () => {
    const stopped = once(driver, 'exit');
    // The display and the driver are in the wrapper's process group.
    if (driver.pid) process.kill(-driver.pid);
    await stopped;
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const send = async (method: string, path: string, body?: object) => {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  };

  try {
    await expect(() => send('GET', 'status')).toPass({ timeout: 60_000 });
    const { sessionId } = await send('POST', 'session', { capabilities: {} });
    const post = (path: string, body: object) => send('POST', `session/${sessionId}/${path}`, body);
    const press = [
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return {
      open: (url) => post('url', { url }),
      evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
      click: (x, y) => {
        const actions = [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, ...press];
        return post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => send('DELETE', `session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
