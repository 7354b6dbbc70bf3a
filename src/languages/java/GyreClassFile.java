import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** A class file, patched to run warm; see chapter 4 of the JVM specification. */
final class GyreClassFile {
  /** Takes the place of the static initializer's name, which is as long. */
  static final String INITIALIZER = "gyreInit";

  private static final int COUNT_OFFSET = 8;
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int[] SIZE_BY_TAG = {
      0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

  private static final int INTERFACE_OR_ENUM = 0x4200;

  final byte[] bytes;
  /** Whether it is initialized before main runs, by an initializer that can be run again. */
  final boolean canBeReset;
  boolean hasState;

  private final ByteBuffer file;
  private final int[] offsets;
  private final int end;

  GyreClassFile(byte[] original, boolean comesFirst) throws IOException {
    file = ByteBuffer.wrap(original);
    offsets = new int[file.getChar(COUNT_OFFSET)];
    int at = COUNT_OFFSET + 2;
    int index = 1;
    while (index < offsets.length) {
      int tag = original[at];
      offsets[index] = at;
      at += SIZE_BY_TAG[tag] + (tag == UTF8 ? file.getChar(at + 1) : 0);
      index += tag == LONG || tag == DOUBLE ? 2 : 1;
    }
    end = at;
    // A superclass would have to be initialized first.
    canBeReset = comesFirst && (file.getChar(end) & INTERFACE_OR_ENUM) == 0
        && nameOf(file.getChar(end + 4)).equals("java/lang/Object");
    findState();
    bytes = redirected();
  }

  private void findState() {
    for (int index = 1; index < offsets.length; index++) {
      if (offsets[index] != 0 && file.get(offsets[index]) == UTF8
          && text(index).equals("<clinit>")) {
        hasState = true;
        if (canBeReset) {
          file.position(offsets[index] + 3);
          file.put(INITIALIZER.getBytes(StandardCharsets.UTF_8));
        }
      }
    }
    int at = end + 10 + 2 * file.getChar(end + 6);
    for (int fields = file.getChar(at - 2); fields > 0; fields--) {
      int flagsAt = at;
      boolean isConstant = false;
      at += 8;
      for (int attributes = file.getChar(at - 2); attributes > 0; attributes--) {
        isConstant |= text(file.getChar(at)).equals("ConstantValue");
        at += 6 + file.getInt(at + 2);
      }
      char flags = file.getChar(flagsAt);
      if (Modifier.isStatic(flags) && !(isConstant && Modifier.isFinal(flags))) {
        hasState = true;
        file.putChar(flagsAt, canBeReset ? (char) (flags & ~Modifier.FINAL) : flags);
      }
    }
  }

  /** The class file, with the members that the runner stands in for leading to the runner's. */
  private byte[] redirected() throws IOException {
    for (int at : offsets) {
      if (at == 0 || (file.get(at) != FIELD && file.get(at) != METHOD)) {
        continue;
      }
      String member = nameOf(file.getChar(at + 1)) + "." + nameOf(file.getChar(at + 3));
      if (member.equals("java/lang/System.exit") || member.equals("java/io/FileDescriptor.in")
          || member.equals("java/io/FileDescriptor.out") || member.equals("java/lang/IO.readln")) {
        file.putChar(at + 1, (char) (offsets.length + 1));
      }
    }
    file.putChar(COUNT_OFFSET, (char) (offsets.length + 2));
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    DataOutputStream patched = new DataOutputStream(whole);
    patched.write(file.array(), 0, end);
    patched.writeByte(UTF8);
    patched.writeUTF(GyreWarmRunner.class.getName());
    patched.writeByte(CLASS);
    patched.writeChar(offsets.length);
    patched.write(file.array(), end, file.capacity() - end);
    return whole.toByteArray();
  }

  private String nameOf(int index) {
    return text(file.getChar(offsets[index] + 1));
  }

  private String text(int index) {
    int at = offsets[index];
    return new String(file.array(), at + 3, file.getChar(at + 1), StandardCharsets.UTF_8);
  }
}
