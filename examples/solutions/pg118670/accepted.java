// expect: accepted
import java.util.*;

class Solution {
    public int[][] solution(int[][] rc, String[] operations) {
        int columns = rc[0].length;
        Deque<Integer> left = new ArrayDeque<>(), right = new ArrayDeque<>();
        Deque<Deque<Integer>> middles = new ArrayDeque<>();
        for (int[] row : rc) {
            left.add(row[0]);
            right.add(row[columns - 1]);
            middles.add(new ArrayDeque<>());
            for (int j = 1; j < columns - 1; j++) middles.getLast().add(row[j]);
        }
        for (String operation : operations) {
            if (operation.equals("ShiftRow")) {
                left.addFirst(left.pollLast());
                right.addFirst(right.pollLast());
                middles.addFirst(middles.pollLast());
            } else {
                middles.getFirst().addFirst(left.pollFirst());
                right.addFirst(middles.getFirst().pollLast());
                middles.getLast().addLast(right.pollLast());
                left.addLast(middles.getLast().pollFirst());
            }
        }
        for (int[] row : rc) {
            Deque<Integer> middle = middles.poll();
            row[0] = left.poll();
            row[columns - 1] = right.poll();
            for (int j = 1; j < columns - 1; j++) row[j] = middle.poll();
        }
        return rc;
    }
}
