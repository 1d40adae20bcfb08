// What the user must know before going on, across the top of the window.

import type { ComponentChildren } from "preact";
import { activity, build, failure, state } from "../engine/builds.ts";
import { stopEngine } from "../engine/client.ts";
import { exportAdventure } from "../files/downloads.ts";
import { tab } from "../navigation.ts";
import { STOP_REASONS } from "../parts/notices.tsx";
import * as open from "../storage/open-adventure.ts";
import { loadUpdate } from "../updates.ts";

interface Props {
  isFault?: boolean;
  actions: Record<string, () => unknown>;
  children: ComponentChildren;
}

function Banner({ isFault, actions, children }: Props) {
  return (
    <div class={isFault ? "banner fault" : "banner"} role={isFault ? "alert" : "status"}>
      <span>{children}</span>
      {Object.entries(actions).map(([label, act]) => (
        <button type="button" key={label} onClick={() => act()}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function UpdateBanner() {
  const load = loadUpdate.value;
  if (!load || open.isSavingStuck.value) return null;
  return (
    <Banner actions={{ "Load it": load }}>A newer gmpress is ready. Your work is kept.</Banner>
  );
}

export function StorageBanners() {
  const [saving, id] = [open.saving.value, open.adventure.value?.id ?? ""];
  const cause =
    saving === "full" ? "This browser’s storage is full" : "This browser will not store anything";
  return (
    <>
      {open.isSavingStuck.value && (
        <Banner isFault actions={{ "Save a copy now": exportAdventure, "Try again": open.save }}>
          {cause}, so your work is not being saved. It is lost if you close this tab.
        </Banner>
      )}
      {open.isReadOnly.value && (
        <Banner actions={{ "Edit here instead": () => open.openAdventure(id, true) }}>
          This adventure is open in another tab. You can read and download it here.
        </Banner>
      )}
    </>
  );
}

export function BuildBanner() {
  const { progress, kit, problems } = state.value;
  if (activity.value === "slow")
    return (
      <Banner actions={{ Stop: stopEngine }}>
        Still setting the pages. A long book takes a while.
      </Banner>
    );
  if (failure.value)
    return (
      <Banner isFault actions={{ "Try again": () => build("first") }}>
        {STOP_REASONS[failure.value]}
      </Banner>
    );
  if (progress !== "failed") return null;
  const error = problems.find(({ severity }) => severity === "error");
  return (
    <Banner
      isFault
      actions={tab.value === "review" ? {} : { "Show me": () => (tab.value = "review") }}
    >
      {kit ? "These are your last good pages" : "No kit can be made yet"}: {error?.message}.
    </Banner>
  );
}
