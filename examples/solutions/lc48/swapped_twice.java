// expect: wrong-answer swapped-twice
class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int kept = matrix[i][j];
                matrix[i][j] = matrix[j][i];
                matrix[j][i] = kept;
            }
        }
        for (int[] row : matrix) {
            for (int j = 0; j < n / 2; j++) {
                int kept = row[j];
                row[j] = row[n - 1 - j];
                row[n - 1 - j] = kept;
            }
        }
    }
}
