// A failure that has a name is told by it, with its line.
#include "support/cli.hpp"
#include "support/tools.hpp"

namespace cli_test {
namespace {

class ClassicFailures : public Sandboxed {
 protected:
  /// The kind and the line of each location but a fix's.
  std::string named_in(const std::string& input, const std::string& limits,
                       const std::string& reference, const std::string& name,
                       const std::string& source) {
    write("p.toml",
          "version = 1\ntitle = 't'\nreference = 'right.py'\nanswers = 'unique'\ninput = '''\n" +
              input + "\n'''\nlimits = [" + limits + "]\n");
    write("right.py", reference);
    write(name, source);
    const json report = check("p.toml --hint line " + name);
    std::string named;
    for (const json& place : report["locations"]) {
      if (place["kind"] != "fix")
        named += place["kind"].get<std::string>() + ' ' + place["line"].dump() + ';';
    }
    return named;
  }
};

TEST_F(ClassicFailures, AMissingModulus) {
  EXPECT_EQ(named_in("N", "'1 <= N <= 99'", "print(3 ** int(input()) % 1000000007)", "a.py",
                     "n = int(input())\nprint(3 ** n)\n"),
            "modulus 2;");
}

TEST_F(ClassicFailures, ALeadingZeroIsNoMissingModulus) {
  EXPECT_FALSE(contains(
      named_in("N", "'1 <= N <= 99'", "print(input())", "a.py", "print('%02d' % int(input()))\n"),
      "modulus"));
}

TEST_F(ClassicFailures, ADivisionInFloatingPoint) {
  EXPECT_EQ(named_in("N", "'1 <= N <= 10^18'", "print(int(input()) // 3)", "a.py",
                     "n = int(input())\nthird = int(n / 3)\nprint(third)\n"),
            "floating-point 2;");
}

TEST_F(ClassicFailures, TooSmallAnInfinity) {
  EXPECT_EQ(named_in("N\nA[N]", "'1 <= N <= 9', '1 <= A <= 10^9'",
                     "input()\nprint(min(map(int, input().split())))", "a.py",
                     "input()\nleast = 100000\nfor a in map(int, input().split()):\n    least = "
                     "min(least, a)\nprint(least)\n"),
            "too-small 2;");
}

TEST_F(ClassicFailures, StateThatIsLeftOver) {
  EXPECT_EQ(named_in("T\n(\nN\n)[T]", "'1 <= T, N <= 9'",
                     "for _ in range(int(input())): print(2 * int(input()))", "a.py",
                     "total = 0\nfor _ in range(int(input())):\n    total += 2 * int(input())\n    "
                     "print(total)\n"),
            "left-over 2;");
}

TEST_F(ClassicFailures, AnOverflowInJava) {
  if (lacks("javac")) GTEST_SKIP() << "Java is not installed";
  EXPECT_EQ(named_in("N", "'1 <= N <= 10^6'", "print(int(input()) ** 2)", "Main.java",
                     "public class Main {\n  public static void main(String[] a) {\n    int n = "
                     "new java.util.Scanner(System.in).nextInt();\n"
                     "    long square = n * n;\n    System.out.println(square);\n  }\n}\n"),
            "overflow 4;");
}

TEST_F(ClassicFailures, EditsThatMixIntAndLongDoNotKeepTheOthersFromBeingTried) {
  if (lacks("javac") || lacks("g++")) GTEST_SKIP() << "Java or C++ is not installed";
  ASSERT_EQ(shell("cp '" GYRE_SOURCE_DIR
                  "'/examples/benchmark/* .; sed -i 's/total + profit/total - profit/' Main.*")
                .status,
            0);
  for (const std::string name : {"Main.java", "Main.cpp"})
    EXPECT_TRUE(contains(
        check("problem.toml --answers unique --hint fix --no-deadline " + name)["fix"].dump(),
        "total + profit"))
        << name;
}

TEST_F(ClassicFailures, AJavaComparatorIsMendedBesideALongAndAMethodThatReturns) {
  if (lacks("javac")) GTEST_SKIP() << "Java is not installed";
  named_in("N\nA[N]", "'1 <= N <= 9', '1 <= A <= 99'",
           "input()\nprint(min(map(int, input().split())))", "Main.java", R"(import java.util.*;
public class Main {
  static final int SIZE = 1 << 4;
  static int read(Scanner in) {
    while (true) {
      if (in.hasNext()) return in.nextInt();
    }
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long n = read(in);
    PriorityQueue<int[]> all = new PriorityQueue<>(SIZE, (a, b) -> {
      return b[0] - a[0];
    });
    for (int i = 0; i < n; i++) all.add(new int[] {read(in)});
    System.out.println(all.peek()[0]);
  }
}
)");
  EXPECT_EQ(check("p.toml --hint line --no-deadline Main.java")["locations"][0]["line"], 13);
}

TEST_F(ClassicFailures, APrintThatOnlyRunsTooOftenIsNotBlamed) {
  named_in("N", "'1 <= N <= 3'", "print({1: 1, 2: 3, 3: 6}[int(input())])", "a.py",
           "n = int(input())\nif n == 3:\n    print(6)\nif n == 2:\n    print(3)\nelse:\n"
           "    print(1)\n");
  const json places = check("p.toml --hint line --no-deadline a.py")["locations"];
  ASSERT_EQ(places.size(), 1U) << places;
  EXPECT_EQ(places[0]["line"], 4);
}

TEST_F(ClassicFailures, AnIntIsNotBlamedWhereOnlyAPrintIsWrong) {
  if (lacks("javac")) GTEST_SKIP() << "Java is not installed";
  // On 1 it takes too many steps to be watched to its end, which must not pass for a second fault.
  named_in("N", "'1 <= N <= 999'", "print(input())", "Main.java",
           R"(public class Main {
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println("n is " + n);
    int count = 0;
    for (int i = 0; i < (n == 1 ? 9000000 : n); i++) count += i < n ? 1 : 0;
    System.out.println(count);
  }
}
)");
  const json places = check("p.toml --hint line --no-deadline Main.java")["locations"];
  ASSERT_EQ(places.size(), 1U) << places;
  EXPECT_EQ(places[0]["line"], 4);
}

}  // namespace
}  // namespace cli_test
