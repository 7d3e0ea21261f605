// Playwright cannot watch a worker's sockets, so workers get none. The gate forbids them to scripts that come
// over HTTP; this part does so for scripts that the page makes itself.

const NO_SOCKETS = 'self.WebSocket = self.WebSocketStream = function () { throw new Error("Portproof blocks sockets in workers"); };\n';
const blobs = new Map();
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  const url = createObjectURL(blob);
  blobs.set(url, blob);
  return url;
};

function withoutSockets(url) {
  const [, head, body] = /^(data:[^,]*),(.*)$/s.exec(url) ?? [];
  const script = head ? (head.endsWith(';base64') ? atob(body) : decodeURIComponent(body)) : blobs.get(String(url));
  return script ? createObjectURL(new Blob([NO_SOCKETS, script], { type: 'text/javascript' })) : url;
}

for (const kind of ['Worker', 'SharedWorker'].filter((name) => window[name])) {
  window[kind] = new Proxy(window[kind], {
    construct: (target, [url, ...rest], subclass) => Reflect.construct(target, [withoutSockets(url), ...rest], subclass),
  });
}
