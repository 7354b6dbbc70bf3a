// expect: wrong-answer wrong-direction
class Solution {
public:
    vector<vector<int>> rotateGrid(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> turned = grid;
        for (int d = 0; d < min(m, n) / 2; d++) {
            vector<pair<int, int>> ring;
            for (int j = d; j < n - 1 - d; j++) ring.push_back({d, j});
            for (int i = d; i < m - 1 - d; i++) ring.push_back({i, n - 1 - d});
            for (int j = n - 1 - d; j > d; j--) ring.push_back({m - 1 - d, j});
            for (int i = m - 1 - d; i > d; i--) ring.push_back({i, d});
            int length = ring.size();
            for (int from = 0; from < length; from++) {
                int to = (from + k) % length;
                turned[ring[to].first][ring[to].second] = grid[ring[from].first][ring[from].second];
            }
        }
        return turned;
    }
};
