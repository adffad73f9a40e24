// The script of the hidden page. It only starts and ends workers, which inherit its policy.

addEventListener('message', ({ origin, data: url, ports: [replies, control] }) => {
  if (origin !== location.origin) return;
  // A `data:` address gives the worker an origin of its own, with none of the site's storage.
  const worker = new Worker(url, { type: 'module' });
  worker.postMessage(null, [replies]);
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    control.postMessage(event.message);
  };
  control.onmessage = () => {
    worker.terminate();
    control.close();
  };
});

export {};
