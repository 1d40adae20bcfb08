import { loading } from "../engine/client.ts";

/** Shows the engine on its way, and nothing once it is there. */
export function EngineProgress() {
  const share = loading.value;
  if (typeof share !== "number") return null;
  return (
    <label class="engine-progress">
      {share < 1 ? "Getting the typesetter" : "Starting the typesetter"}
      <progress value={share < 1 ? share : undefined} />
    </label>
  );
}
