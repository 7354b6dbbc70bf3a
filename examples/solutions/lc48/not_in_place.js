// expect: wrong-answer not-in-place
var rotate = function (matrix) {
  const n = matrix.length;
  const turned = matrix.map((row) => [...row]);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) turned[j][n - 1 - i] = matrix[i][j];
  }
  matrix = turned;
};
