// Gives the browser's history an entry for each open page, so that Back goes to the arcade.
// From the home page, Back leaves the site.

/** @param {import("./loop.js").Loop} loop */
export function followBackButton(loop) {
  const depthOfEntry = () => history.state?.depth ?? 1;
  let depth = depthOfEntry();
  let isRewinding = false;

  loop.afterChange.push((arcade) => {
    if (isRewinding) return;
    while (depth < arcade.depth) history.pushState({ depth: ++depth }, "");
    if (depth > arcade.depth) {
      isRewinding = true;
      history.go(arcade.depth - depth);
    }
  });

  addEventListener("popstate", () => {
    const isBack = !isRewinding && depthOfEntry() < depth;
    [depth, isRewinding] = [depthOfEntry(), false];
    loop.run((arcade) => isBack && arcade.back());
  });
}
