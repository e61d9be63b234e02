// A typed client. Make its types first:
//   ninetynine schema all > schema.json && npx json2ts schema.json > ninetynine.d.ts
import type { Event, Move, View } from "./ninetynine.js";

export function bestMove(view: View): Move | undefined {
  return view.legal_moves[view.totals.indexOf(Math.max(...view.totals))];
}

export function tokensPaid(view: View): number {
  const cost = (event: Event) => (event.type === "tokens_lost" ? event.amount : 0);
  return view.events.map(cost).reduce((sum, amount) => sum + amount, 0);
}
