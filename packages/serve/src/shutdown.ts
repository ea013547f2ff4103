import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";

/** Returns a function that stops the server: idle connections at once, and those with a request when it is answered or the time is up. */
export function stopperOf(app: FastifyInstance, seconds: number): () => Promise<void> {
  const sockets = new Set<Socket>();
  app.server.on("connection", (socket: Socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  return async () => {
    const sweep = setInterval(() => {
      app.server.closeIdleConnections();
      // Node does not count a connection that has sent nothing as idle.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, 50);
    const deadline = setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, 1000 * seconds);
    await app.close();
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}
