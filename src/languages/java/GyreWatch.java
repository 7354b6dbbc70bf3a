/**
 * Goes after a rigged Java solution, so it imports nothing. src/locate/rig.hpp describes the
 * settings and the records. It is loaded anew for each case, which lambdas and string
 * concatenation would make slow.
 */
final class GyreWatch {
  static final int[] ON = new int[4096];
  static final Object[] WATCHED = new Object[256];
  private static final boolean[] HIT = new boolean[4096];
  private static final String[] SEEN = new String[256];
  private static int fuel;
  private static int stride;
  private static int side;

  static {
    try (java.io.RandomAccessFile file = new java.io.RandomAccessFile("../gyre-settings", "r")) {
      String[] words = file.readLine().trim().split(" ");
      fuel = Integer.parseInt(words[0]);
      stride = Integer.parseInt(words[1]);
      side = Integer.parseInt(words[2]);
      for (int i = 3; i < words.length; i += 2) {
        ON[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
      }
    } catch (java.io.IOException error) {
      throw new IllegalStateException(error);
    }
  }

  private GyreWatch() {}

  /** Lets any expression stand as the step of a for loop. */
  static void use(Object value) {}

  static boolean tick() {
    at(HIT.length - 1);
    return true;
  }

  static void at(int statement) {
    if (--fuel < 0) {
      System.out.print("\u001ex\n");
      throw new Error();
    }
    if (stride == 0) {
      return;
    }
    if (!HIT[statement]) {
      HIT[statement] = true;
      System.out.print(record('h', statement).append('\n'));
    }
    if (fuel % stride == 0) {
      System.out.print(record('s', statement).append('\n'));
    }
  }

  static void see(int statement) {
    for (int variable = 0; side > 0 && variable < WATCHED.length; variable++) {
      if (WATCHED[variable] == null) {
        continue;
      }
      StringBuilder rows = new StringBuilder();
      java.util.List<Object> items = items(WATCHED[variable], side);
      boolean flat =
          !items.isEmpty() && (items.get(0) instanceof Number || items.get(0) instanceof Character);
      for (Object row : flat ? java.util.Collections.singleton(WATCHED[variable]) : items) {
        for (Object cell : items(row, flat ? side * side : side)) {
          boolean plain = cell instanceof Number || cell instanceof String;
          rows.append(cell instanceof Character ? (Object) (int) (Character) cell
                  : plain                       ? cell
                                                : "x");
          rows.append(' ');
        }
        rows.append(';');
      }
      if (!rows.toString().equals(SEEN[variable])) {
        SEEN[variable] = rows.toString();
        System.out.print(record('c', statement)
                             .append(' ')
                             .append(variable)
                             .append(' ')
                             .append(rows)
                             .append('\n'));
      }
    }
  }

  private static StringBuilder record(char kind, int statement) {
    return new StringBuilder("\u001e").append(kind).append(' ').append(statement);
  }

  /** An object of the solution's stands for the first array or collection that it holds. */
  private static java.util.List<Object> items(Object value, int most) {
    java.util.List<Object> found = new java.util.ArrayList<>();
    if (value instanceof CharSequence) {
      return items(value.toString().toCharArray(), most);
    } else if (value instanceof java.util.Collection) {
      java.util.Iterator<?> each = ((java.util.Collection<?>) value).iterator();
      while (each.hasNext() && found.size() < most) {
        found.add(each.next());
      }
    } else if (value != null && value.getClass().isArray()) {
      for (int i = 0; i < java.lang.Math.min(most, java.lang.reflect.Array.getLength(value)); i++) {
        found.add(java.lang.reflect.Array.get(value, i));
      }
    } else if (value != null && value.getClass().getClassLoader() != null) {
      for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
        if (field.getType().isArray() || Iterable.class.isAssignableFrom(field.getType())) {
          try {
            field.setAccessible(true);
            return items(field.get(value), most);
          } catch (IllegalAccessException error) {
            return found;
          }
        }
      }
    }
    return found;
  }
}
