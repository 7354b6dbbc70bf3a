import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a JVM solution many times in one JVM, with a fresh class loader, and so fresh static fields,
 * for each case. src/host/cage.hpp describes the protocol.
 */
public final class GyreWarmRunner {
  private static final int FAILED = 1;
  private static final int RESTART = 2;

  /** Stands in for FileDescriptor.in, which a solution could close for good. */
  public static FileDescriptor in;
  /** Stands in for FileDescriptor.out. */
  public static FileDescriptor out;

  private static BufferedReader lines;
  private static volatile boolean failed;
  private static volatile boolean exited;

  private GyreWarmRunner() {}

  /** Stands in for System.exit: the case ends, and nothing printed later counts. */
  public static void exit(int status) {
    if (!exited) {
      System.out.close();
      failed = status != 0;
      exited = true;
    }
    throw new Error("System.exit");
  }

  /** Stands in for IO.readln, which would go on reading the first case's input. */
  public static String readln() throws IOException {
    if (lines == null) {
      lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    }
    return lines.readLine();
  }

  public static String readln(String prompt) throws IOException {
    System.out.print(prompt);
    return readln();
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (InputStream requests = new FileInputStream(arguments[1]);
         OutputStream replies = new FileOutputStream(arguments[2])) {
      replies.write(0);
      while (requests.read() >= 0) {
        replies.write(runCase(arguments[0], arguments[3], arguments[4]));
      }
    }
  }

  private static int runCase(String mainClass, String inputPath, String outputPath) throws IOException, InterruptedException {
    try (FileInputStream input = new FileInputStream(inputPath);
         FileOutputStream output = new FileOutputStream(outputPath, true)) {
      in = input.getFD();
      out = output.getFD();
      System.setIn(new BufferedInputStream(input));
      PrintStream printed = new PrintStream(new BufferedOutputStream(output), false, "UTF-8");
      System.setOut(printed);
      lines = null;
      failed = false;
      exited = false;

      Thread main = new Thread(() -> runMain(mainClass), "main");
      main.start();
      main.join();
      boolean threadsRemain = awaitOtherThreads();
      printed.flush();
      return (failed ? FAILED : 0) | (threadsRemain ? RESTART : 0);
    }
  }

  private static void runMain(String mainClass) {
    try {
      Class<?> owner = new SolutionLoader().loadClass(mainClass);
      Method main = findMain(owner);
      main.setAccessible(true);
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
    } catch (ReflectiveOperationException | LinkageError error) {
      if (!exited) {
        failed = true;
        (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
      }
    }
  }

  /** As Java 25 does, prefers a main that takes arguments, and then the nearest. */
  private static Method findMain(Class<?> owner) throws NoSuchMethodException {
    for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
      for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
        for (Method method : type.getDeclaredMethods()) {
          if (method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())
              && Arrays.equals(method.getParameterTypes(), parameters)) {
            return method;
          }
        }
      }
    }
    throw new NoSuchMethodException("main");
  }

  /** Waits as the JVM would before exiting. Returns whether any of the solution's threads live. */
  private static boolean awaitOtherThreads() throws InterruptedException {
    Thread[] threads = new Thread[256];
    for (boolean waited = true; waited && !exited;) {
      waited = false;
      for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
        if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
          threads[i].join(10);
          waited = true;
        }
      }
    }
    // The thread that called exit may still be unwinding.
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i] != Thread.currentThread()) {
        threads[i].join(2);
      }
    }
    return Thread.enumerate(threads) > 1;
  }

  /** Defines the solution's classes anew, and leaves the libraries' to its parent. */
  private static final class SolutionLoader extends ClassLoader {
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("jdk.")
          || name.startsWith("sun.") || name.startsWith("kotlin.")
          || name.equals(GyreWarmRunner.class.getName())) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      byte[] bytes = classFile(name);
      return defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] classFile(String name) throws ClassNotFoundException {
      if (!CLASS_FILES.containsKey(name)) {
        try (InputStream file = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
          if (file == null) {
            throw new ClassNotFoundException(name);
          }
          CLASS_FILES.put(name, new ConstantPool(file.readAllBytes()).redirected());
        } catch (IOException error) {
          throw new ClassNotFoundException(name, error);
        }
      }
      return CLASS_FILES.get(name);
    }
  }

  /** A class file's constant pool; see section 4.4 of the JVM specification. */
  private static final class ConstantPool {
    private static final int COUNT_OFFSET = 8;
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int[] SIZE_BY_TAG = {
        0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

    private final ByteBuffer file;
    private final int[] offsets;
    private final int end;

    ConstantPool(byte[] bytes) {
      file = ByteBuffer.wrap(bytes);
      offsets = new int[file.getChar(COUNT_OFFSET)];
      int at = COUNT_OFFSET + 2;
      int index = 1;
      while (index < offsets.length) {
        int tag = bytes[at];
        offsets[index] = at;
        at += SIZE_BY_TAG[tag] + (tag == UTF8 ? file.getChar(at + 1) : 0);
        index += tag == LONG || tag == DOUBLE ? 2 : 1;
      }
      end = at;
    }

    /** The class file, with the members that the runner stands in for leading to the runner's. */
    byte[] redirected() throws IOException {
      for (int at : offsets) {
        if (at == 0 || (file.get(at) != FIELD && file.get(at) != METHOD)) {
          continue;
        }
        String member = nameOf(file.getChar(at + 1)) + "." + nameOf(file.getChar(at + 3));
        if (member.equals("java/lang/System.exit") || member.equals("java/io/FileDescriptor.in")
            || member.equals("java/io/FileDescriptor.out")
            || member.equals("java/lang/IO.readln")) {
          file.putChar(at + 1, (char) (offsets.length + 1));
        }
      }
      file.putChar(COUNT_OFFSET, (char) (offsets.length + 2));
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      DataOutputStream patched = new DataOutputStream(bytes);
      patched.write(file.array(), 0, end);
      patched.writeByte(UTF8);
      patched.writeUTF(GyreWarmRunner.class.getName());
      patched.writeByte(CLASS);
      patched.writeChar(offsets.length);
      patched.write(file.array(), end, file.capacity() - end);
      return bytes.toByteArray();
    }

    private String nameOf(int index) {
      int at = offsets[file.getChar(offsets[index] + 1)];
      return new String(file.array(), at + 3, file.getChar(at + 1), StandardCharsets.UTF_8);
    }
  }
}
