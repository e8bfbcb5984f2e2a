// A shop that ships an order once its invoice is authorized. A real one would
// keep these two sets in its database.
import { buffer } from "node:stream/consumers";
import { call, invoices, isAuthentic } from "./fiscal.js";

export function createShop(ship) {
  // Both hold access keys: those are signed, and the header with the event's id is not.
  const shipped = new Set();
  const cancelled = new Set();

  function onEvent(event) {
    if (event.event_type === "invoice.canceled") cancelled.add(event.data.chave);
    if (event.nfeStatus !== "Autorizada") return;
    const key = event.nfeChaveAcesso;
    if (shipped.has(key)) return; // an event may come twice
    if (cancelled.has(key)) return; // or after a later one
    ship(event.nfeId);
    shipped.add(key);
  }

  return {
    // checkout asks for an invoice. Asking again under the same id is safe, and a real shop would pause first.
    async checkout(order) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await call("POST", invoices, order);
        } catch (error) {
          if (attempt === 3 || error.status < 500) throw error;
        }
      }
    },

    // webhook answers 2xx only once an event is dealt with, so that a failure is delivered again.
    async webhook(request, response) {
      try {
        const body = await buffer(request);
        if (!isAuthentic(request.headers, body)) return response.writeHead(401).end();
        onEvent(JSON.parse(body));
        response.writeHead(204).end();
      } catch {
        response.writeHead(500).end();
      }
    },
  };
}
