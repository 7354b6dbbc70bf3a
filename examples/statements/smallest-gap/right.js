var smallestGap = function (nums) {
  const sorted = Int32Array.from(nums).sort();
  return Math.min(...sorted.slice(1).map((value, i) => value - sorted[i]));
};
