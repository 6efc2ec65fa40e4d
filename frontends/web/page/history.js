// Gives the browser's history an entry for each open page, so that Back goes to the arcade.
// From the home page, Back leaves the site. A link's `#code` is opened, and taken off the address.

/** @param {import("./loop.js").Loop} loop */
export function followHistory(loop) {
  const depthOfEntry = () => history.state?.depth ?? 1;
  let depth = depthOfEntry();
  let isRewinding = false;

  loop.afterChange.push((arcade) => {
    if (depth === arcade.depth || isRewinding || location.hash) return;
    while (depth < arcade.depth) history.pushState({ depth: ++depth }, "");
    if (depth > arcade.depth) {
      isRewinding = true;
      history.go(arcade.depth - depth);
    }
  });

  addEventListener("popstate", () => {
    if (location.hash) return;
    const isBack = !isRewinding && depthOfEntry() < depth;
    [depth, isRewinding] = [depthOfEntry(), false];
    loop.run((arcade) => isBack && arcade.back());
  });

  /** @param {number} addedEntries By the browser, as it followed the link. */
  function openLink(addedEntries) {
    const code = location.hash.slice(1);
    if (!code) return;
    [depth, isRewinding] = [depth + addedEntries, false];
    history.replaceState({ depth }, "", location.pathname + location.search);
    loop.run((arcade) => arcade.openText(code));
  }
  addEventListener("hashchange", () => openLink(1));
  openLink(0);
}
