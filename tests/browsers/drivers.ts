// Debian's Firefox and WebKit, which Playwright cannot drive: it needs its own patched builds.
import { expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const VIEWPORT = { width: 1280, height: 900 };

// A browser has a process group of its own, which an interruption would not reach.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program with a home folder of its own, waits for its port, and gives a way to end it. */
async function start(program, argsFor) {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'mazewise-browser-'))];
  const env = { ...process.env, HOME: home };
  const child = spawn(program, argsFor(port, home), { env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  // The whole group, since a browser is several processes.
  const end = () => process.kill(-child.pid);
  process.once('exit', end);
  const close = async () => {
    process.off('exit', end);
    end();
    await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  await expect(() => fetch(`http://127.0.0.1:${port}/status`))
    .toPass({ timeout: 60_000 })
    .catch((error) => close().then(() => Promise.reject(error)));
  return { port, close };
}

/** Each gives `go(url)`, `evaluate(expression)` for a string, `perform(actions)` and `close()`. */
export const DRIVERS = {
  /** By WebDriver BiDi. */
  async Firefox() {
    const { port, close } = await start('firefox-esr', (port, home) => [
      ...['--headless', '--no-remote', '--profile', home],
      ...['--remote-debugging-port', port],
    ]);
    const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(socket, 'open');
    const waiting = [];
    socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      waiting[reply.id]?.(reply);
    };
    const send = async (method, params) => {
      const reply = await new Promise((answer) =>
        socket.send(JSON.stringify({ id: waiting.push(answer) - 1, method, params })),
      );
      const failure = reply.message ?? reply.result.exceptionDetails?.text;
      if (failure) throw new Error(failure);
      return reply.result;
    };
    await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    await send('browsingContext.setViewport', { context, viewport: VIEWPORT });
    return {
      go: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
      evaluate: async (expression) =>
        (await send('script.evaluate', { expression, target: { context }, awaitPromise: false }))
          .result.value,
      perform: (actions) => send('input.performActions', { context, actions }),
      close,
    };
  },

  /** By classic WebDriver, under Xvfb. */
  async WebKit() {
    const screen = `-screen 0 ${VIEWPORT.width}x${VIEWPORT.height}x24`;
    const { port, close } = await start('xvfb-run', (port) => [
      ...['--auto-servernum', '--server-args', screen],
      ...['WebKitWebDriver', `--port=${port}`],
    ]);
    const post = async (path, body) => {
      const url = `http://127.0.0.1:${port}/session${path}`;
      const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    const [binary] = String(execFileSync('find', ['/usr/lib', '-name', 'MiniBrowser'])).split('\n');
    const args = ['--automation', `--geometry=${VIEWPORT.width}x${VIEWPORT.height}`];
    const { sessionId } = await post('', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args } } },
    });
    return {
      go: (url) => post(`/${sessionId}/url`, { url }),
      evaluate: (expression) =>
        post(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
      perform: (actions) => post(`/${sessionId}/actions`, { actions }),
      close,
    };
  },
};
