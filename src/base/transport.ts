/** Engine.IO's close, ping, pong, upgrade and no-op, and Socket.IO's joining and leaving. Its events start with 42. */
const BARE_PACKET = /^([12356]|[23]probe|4[01](\/[^,]*,?)?(\{.*\})?)$/;

/** Whether a message only opens a connection or keeps it up. An app that is denied these reconnects without end. */
export function onlyKeepsConnected(url: string, message: string): boolean {
  return /[?&]EIO=\d/.test(url) && message.split('\u001e').every((packet) => BARE_PACKET.test(packet));
}
