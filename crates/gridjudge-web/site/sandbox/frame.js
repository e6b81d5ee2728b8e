// The only script of the sandbox's frame. The worker that it starts inherits the frame's policy.

onmessage = ({ data: script, ports }) => {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });
  worker.onerror = (event) => ports[1].postMessage(event.message);
  worker.postMessage(null, [ports[0]]);
};
