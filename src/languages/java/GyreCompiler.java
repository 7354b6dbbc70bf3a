import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import javax.tools.ToolProvider;

/**
 * Runs javac many times in one JVM, as most of a short build's time goes on starting it. A case's
 * input is javac's arguments, one on each line. src/host/executor.hpp describes the protocol.
 */
public final class GyreCompiler {
  private GyreCompiler() {}

  public static void main(String[] paths) throws IOException {
    try (InputStream requests = new FileInputStream(paths[0]);
         OutputStream replies = new FileOutputStream(paths[1])) {
      replies.write(0);
      while (requests.read() >= 0) {
        try (InputStream input = new FileInputStream(paths[2])) {
          String lines = "-cp\n.\n" + new String(input.readAllBytes(), StandardCharsets.UTF_8);
          // Those with -J are for the JVM that javac would have started.
          String[] arguments = lines.replaceAll("\n-J.*", "").split("\n");
          int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments);
          replies.write(status == 0 ? 0 : status << 2 | 1);
        }
      }
    }
  }
}
