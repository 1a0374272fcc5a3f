import { createHash } from 'node:crypto';
import type { Server } from 'node:http';

const GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

/** Accepts WebSockets, and gives each short message to `answer`, which may return a reply. Returns a way to end them all. */
export function acceptSockets(server: Server, answer: (message: string) => string | undefined) {
  const open = new Set<{ destroy(): void }>();
  server.on('upgrade', (request, socket) => {
    open.add(socket);
    const key = createHash('sha1')
      .update(request.headers['sec-websocket-key'] + GUID)
      .digest('base64');
    const protocol = request.headers['sec-websocket-protocol'];
    socket.write(
      `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${key}\r\n` +
        `${protocol ? `Sec-WebSocket-Protocol: ${protocol}\r\n` : ''}\r\n`,
    );
    socket.on('error', () => undefined);
    socket.on('data', (chunk: Buffer) => {
      for (let rest = chunk; rest.length > 0;) {
        if ((rest[0]! & 15) === 8) return void socket.end();
        const [length, start] = (rest[1]! & 127) === 126 ? [rest.readUInt16BE(2), 8] : [rest[1]! & 127, 6];
        const mask = rest.subarray(start - 4, start);
        const reply = answer(
          Buffer.from(rest.subarray(start, start + length).map((byte, at) => byte ^ mask[at % 4]!)).toString(),
        );
        if (reply !== undefined) socket.write(Buffer.concat([Buffer.from([0x81, Buffer.byteLength(reply)]), Buffer.from(reply)]));
        rest = rest.subarray(start + length);
      }
    });
  });
  return () => open.forEach((socket) => socket.destroy());
}
