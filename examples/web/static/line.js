// The line to the server. A lost signal does not close a socket, so it is pinged.
const TICK = 1500;
const LEAST_PATIENCE = 2;
const MOST_PATIENCE = 10;
let socket;
let pings = 0;
let silentTicks = 0;
let patience = LEAST_PATIENCE;
let unanswered = [];

// Resolves to true once the server has dealt with the message, or to false if the line drops.
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(false);
  if (message) socket.send(JSON.stringify(message));
  // The server answers in order, so the pong comes after all that the message caused.
  socket.send(JSON.stringify({ type: "ping", id: ++pings }));
  return new Promise((resolve) => unanswered.push({ id: pings, resolve }));
}

function answerUpTo(id) {
  for (const each of unanswered) if (each.id <= id) each.resolve(Boolean(socket));
  unanswered = unanswered.filter((each) => each.id > id);
}

export function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  answerUpTo(pings);
}

export function connect(path, { onOpen, onMessage, onDrop }) {
  function dial() {
    silentTicks = 0;
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onopen = onOpen;
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      silentTicks = 0;
      if (message.type !== "pong") return onMessage(message);
      patience = LEAST_PATIENCE;
      answerUpTo(message.id);
    };
  }

  function drop() {
    hangUp();
    onDrop();
    setTimeout(dial, 1000);
  }

  // Ticks are counted, and not seconds, as a tab in the background gets few of them.
  setInterval(() => {
    if (!socket) return;
    if (silentTicks++ < patience) return send();
    patience = Math.min(patience + 1, MOST_PATIENCE); // The line may only be slow.
    drop();
  }, TICK);
  dial();
}
