// expect: accepted
#include <string>
#include <vector>

using namespace std;

int map[101][101];

vector<int> solution(int rows, int columns, vector<vector<int>> queries) {
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= columns; j++) map[i][j] = (i - 1) * columns + j;
    vector<int> answer;
    for (auto& query : queries) {
        int x1 = query[0], y1 = query[1], x2 = query[2], y2 = query[3];
        int carried = map[x1][y1], least = carried;
        auto pass = [&](int x, int y) {
            swap(carried, map[x][y]);
            least = min(least, carried);
        };
        for (int y = y1 + 1; y <= y2; y++) pass(x1, y);
        for (int x = x1 + 1; x <= x2; x++) pass(x, y2);
        for (int y = y2 - 1; y >= y1; y--) pass(x2, y);
        for (int x = x2 - 1; x >= x1; x--) pass(x, y1);
        answer.push_back(least);
    }
    return answer;
}
