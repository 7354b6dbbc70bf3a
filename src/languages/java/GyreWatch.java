/**
 * Goes after a probed Java solution, so it imports nothing. src/instrument/probes.hpp describes the
 * settings and the records. It may be loaded anew for each case, which lambdas and string
 * concatenation would make slow.
 */
final class GyreWatch {
  static final int[] ON = new int[4096];
  private static final int[] HITS = new int[4096];
  private static final Long[] SIDES = new Long[4096];
  private static final long[] NEAREST = new long[3 * 4096];
  private static int fuel;
  private static int stride;
  private static int timed;
  private static long since;
  private static int values;
  private static int shifts;

  static {
    try (java.io.RandomAccessFile file = new java.io.RandomAccessFile("../gyre-settings", "r")) {
      String[] words = file.readLine().trim().split(" ");
      fuel = Integer.parseInt(words[0]);
      stride = Integer.parseInt(words[1]);
      for (int i = 2; i < words.length; i += 2) {
        ON[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
      }
    } catch (java.io.IOException error) {
      throw new IllegalStateException(error);
    }
  }

  private GyreWatch() {}

  /** Lets any expression stand as the step of a for loop. */
  static void use(Object value) {}

  /** Ends a chain of alternatives, so that each is held to the type that is wanted. */
  static <T> T never() {
    throw new IllegalStateException();
  }

  static boolean tick() {
    at(HITS.length - 1);
    return true;
  }

  static void at(int statement) {
    if (--fuel < 0) {
      System.out.print("\u001ex\n");
      throw new Error();
    }
    if (ON[4093] != 0 && fuel % ON[4093] == 1) {
      timed = statement;
      since = System.nanoTime();
    } else if (since != 0) {
      record('t', timed, System.nanoTime() - since);
      since = 0;
    }
    if (stride == 0) {
      return;
    }
    int hits = ++HITS[statement];
    if (hits <= 64 && (hits & (hits - 1)) == 0) {
      record('h', statement, "");
    }
    if (fuel % stride == 0) {
      record('s', statement, "");
    }
  }

  static long side(int slot, long value) {
    SIDES[slot] = value;
    if (SIDES[slot - 1] != null) {
      long gap = SIDES[slot - 1] - value;
      int key = 3 * slot + 1 + Long.signum(gap);
      long size = Math.abs(gap) + 1;
      if (size > 0 && (NEAREST[key] == 0 || size < NEAREST[key] - NEAREST[key] / 4)) {
        NEAREST[key] = size;
        record('c', slot, gap);
      }
    }
    return value;
  }

  static double side(int slot, double value) {
    side(slot, (long) value);
    return value;
  }

  static <T> T side(int slot, T value) {
    if (value instanceof Number) {
      side(slot, ((Number) value).longValue());
    }
    return value;
  }

  static void value(int slot, Object value) {
    if (++values <= 2000) {
      record('v', slot, String.join(" ", words(value, new java.util.ArrayList<>())));
    }
  }

  static int shift() {
    int amount = ON[4094] * (ON[4095] >> Math.min(shifts++, 30) & 1);
    value(0, amount);
    return amount;
  }

  /** Adds, subtracts or multiplies as Java does, and records the operands if that overflows. */
  static int checked(int slot, int a, char sign, int b) {
    long result = checked(slot, (long) a, sign, b);
    if (result != (int) result) {
      value(slot, new Object[] {"int", a, b});
    }
    return (int) result;
  }

  static long checked(int slot, long a, char sign, long b) {
    long result = sign == '+' ? a + b : sign == '-' ? a - b : a * b;
    double near = sign == '+' ? (double) a + b : sign == '-' ? (double) a - b : (double) a * b;
    if (Math.abs(near - result) > 1e18) {
      value(slot, new Object[] {"long", a, b});
    }
    return result;
  }

  /** It calls no method that the solution could have written. */
  private static java.util.List<String> words(Object value, java.util.List<String> words) {
    Class<?> type = value == null ? Object.class : value.getClass();
    if (type == java.util.ArrayList.class) {
      words(((java.util.List<?>) value).toArray(), words);
    } else if (type.isArray()) {
      words.add("[");
      for (int i = 0; i < java.lang.reflect.Array.getLength(value) && words.size() <= 32; i++) {
        words(java.lang.reflect.Array.get(value, i), words);
      }
    } else if (value instanceof Comparable && type.getName().startsWith("java.")) {
      String text = value.toString().replace('\n', ' ');
      words.add(text.substring(0, Math.min(text.length(), 40)));
    }
    return words;
  }

  private static void record(char kind, int number, Object more) {
    StringBuilder line = new StringBuilder("\u001e").append(kind).append(' ').append(number);
    System.out.print(line.append(' ').append(more).append('\n'));
  }
}
