import { execFile } from 'node:child_process';
import { createInterface } from 'node:readline';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import pLimit from 'p-limit';
import { mcpServer, type Command } from '../agent/mcp';
import { findConfig, loadConfig } from '../config/load';
import { addMapTools } from '../map/mcp';
import { ownFile } from '../system/own-files';
import { parseJson } from '../text/json';

/** Each call is a process of its own, so it sees the config and the source as they are now, and nothing else reaches stdout. */
export async function mcp(flags: { config?: string }): Promise<void> {
  // A map needs no config. Each of the other tools says so when there is none.
  const hasConfig = (flags.config ?? findConfig()) !== undefined;
  const { file, root } = hasConfig ? await loadConfig(flags.config) : { file: undefined, root: process.cwd() };
  const inTurn = pLimit(1);
  const ended = new AbortController();
  const spawned: Command = ([name = '', ...args], { signal, onLine }) =>
    new Promise((resolve, reject) => {
      const options = { cwd: root, maxBuffer: 1 << 30, signal: AbortSignal.any([signal, ended.signal]) };
      const { stderr: progress } = execFile(
        process.execPath,
        [ownFile('dist/src/cli/main.js'), name, '--json', ...(file === undefined ? [] : ['--config', file]), ...args],
        options,
        (error, stdout, stderr) => {
          const printed = parseJson(stdout);
          if (printed) resolve(printed);
          else
            reject(
              new Error(
                stderr
                  .slice(Math.max(0, stderr.lastIndexOf('parity: ')))
                  .trim()
                  .slice(-2000) || error?.message,
              ),
            );
        },
      );
      if (progress) createInterface({ input: progress }).on('line', onLine);
    });
  // Two runs would want the same ports.
  const command: Command = (args, options) =>
    args[0] === 'status' ? spawned(args, options) : inTurn(() => spawned(args, options));
  process.stdin.once('close', () => ended.abort());
  process.once('exit', () => ended.abort());
  serveStdio(() => {
    const server = mcpServer(command);
    addMapTools(server, { root, config: file, signal: ended.signal });
    return server;
  });
}
