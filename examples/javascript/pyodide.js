// Play a game inside JavaScript: node pyodide.js ATTRS_WHEEL NINETYNINE_WHEEL
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
for (const wheel of process.argv.slice(2)) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel");
}
const nn = pyodide.pyimport("ninetynine");
const bot = nn.bots.HeuristicBot();

let state = nn.new_game.callKwargs(3, { seed: 7, rules: nn.presets.ONO_99, referee: "knock" });
while (!state.is_over) state = nn.apply(state, bot(nn.view(state, state.waiting_for[0])));
console.log(nn.to_json(state));
// For a spectator pass undefined, which is None. In newer Pyodide, null is not.
console.log(nn.describe.callKwargs(nn.view(state, undefined), { lang: "fa", short: true }));
