import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a JVM solution many times in one JVM, with fresh static fields for each case.
 * src/host/executor.hpp describes the protocol.
 */
public final class GyreWarmRunner {
  private static final int FAILED = 1;
  private static final int RESTART = 2;

  /** Stands in for FileDescriptor.in, which a solution could close for good. */
  public static FileDescriptor in;
  /** Stands in for FileDescriptor.out. */
  public static FileDescriptor out;

  private static SolutionLoader loader;
  private static BufferedReader lines;
  private static volatile int exitStatus;
  private static volatile boolean exited;

  private GyreWarmRunner() {}

  /** Stands in for System.exit: the case ends, and nothing printed later counts. */
  public static void exit(int status) {
    if (!exited) {
      System.out.close();
      exitStatus = Math.min(status & 255, 63);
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

  private static int runCase(String mainClass, String inputPath, String outputPath)
      throws IOException, InterruptedException {
    try (FileInputStream input = new FileInputStream(inputPath);
         FileOutputStream output = new FileOutputStream(outputPath, true)) {
      in = input.getFD();
      out = output.getFD();
      System.setIn(new BufferedInputStream(input));
      PrintStream printed = new PrintStream(new BufferedOutputStream(output), false, "UTF-8");
      System.setOut(printed);
      lines = null;
      exitStatus = 0;
      exited = false;

      runMain(mainClass);
      Thread.interrupted();
      boolean threadsRemain = awaitOtherThreads();
      printed.flush();
      return (exitStatus != 0 ? exitStatus << 2 | FAILED : 0) | (threadsRemain ? RESTART : 0);
    }
  }

  private static void runMain(String mainClass) {
    try {
      if (loader == null || !loader.isReusable) {
        loader = new SolutionLoader(mainClass);
      }
      Class<?> owner = loader.freshMainClass();
      Method main = findMain(owner);
      main.setAccessible(true);
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      String listed = System.getenv("GYRE_ARGUMENTS");
      String[] arguments = listed == null ? new String[0] : listed.split("\n");
      main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {arguments});
    } catch (ReflectiveOperationException | LinkageError error) {
      if (!exited) {
        exitStatus = 1;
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

  /**
   * Defines the solution's classes, and leaves the libraries' to its parent. It serves case after
   * case, and so keeps their compiled code, unless a class other than the main one and the
   * probes' has static state.
   */
  private static final class SolutionLoader extends ClassLoader {
    private static final Map<String, GyreClassFile> CLASS_FILES = new HashMap<>();

    private final String mainClass;
    private final String watchClass;
    private final boolean isProbed;
    private volatile boolean isReusable = true;

    SolutionLoader(String mainClass) {
      this.mainClass = mainClass;
      watchClass = mainClass.substring(0, mainClass.lastIndexOf('.') + 1).concat("GyreWatch");
      isProbed = CLASS_FILES.containsKey(watchClass)
          || (CLASS_FILES.isEmpty() && getSystemResource(pathOf(watchClass)) != null);
    }

    private static String pathOf(String name) {
      return name.replace('.', '/').concat(".class");
    }

    Class<?> freshMainClass() throws ReflectiveOperationException {
      if (isProbed) {
        fresh(watchClass);
      }
      return fresh(mainClass);
    }

    private Class<?> fresh(String name) throws ReflectiveOperationException {
      Class<?> owner = loadClass(name);
      if (!CLASS_FILES.get(name).canBeReset) {
        return owner;
      }
      for (Field field : owner.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
          field.setAccessible(true);
          field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
      }
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(GyreClassFile.INITIALIZER)) {
          method.setAccessible(true);
          method.invoke(null);
        }
      }
      return owner;
    }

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
      GyreClassFile file = classFile(name);
      isReusable &= file.canBeReset || !file.hasState;
      return defineClass(name, file.bytes, 0, file.bytes.length);
    }

    private GyreClassFile classFile(String name) throws ClassNotFoundException {
      if (!CLASS_FILES.containsKey(name)) {
        try (InputStream file = getSystemResourceAsStream(pathOf(name))) {
          if (file == null) {
            throw new ClassNotFoundException(name);
          }
          boolean comesFirst = name.equals(mainClass) || name.equals(watchClass);
          CLASS_FILES.put(name, new GyreClassFile(file.readAllBytes(), comesFirst));
        } catch (IOException error) {
          throw new ClassNotFoundException(name, error);
        }
      }
      return CLASS_FILES.get(name);
    }
  }
}
