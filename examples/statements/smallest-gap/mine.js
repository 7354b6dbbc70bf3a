var smallestGap = function (nums) {
  nums.sort();
  let best = Infinity;
  for (let i = 1; i < nums.length; i++) {
    best = Math.min(best, Math.abs(nums[i] - nums[i - 1]));
  }
  return best;
};
