/* Goes before a probed C or C++ solution. src/instrument/probes.hpp describes the settings and the
   records. It includes little, as the solution may use the names that other headers declare. */
#include <stdio.h>

/* With values they lie before the solution's arrays, and writing past those does not reach them. */
static int gyre_on[4096] = {-1}, gyre_fuel = 1, gyre_stride = 1;
static int gyre_hits[4096];
static long long gyre_sides[4096], gyre_nearest[4096][3];
static char gyre_has_side[4096];

__attribute__((constructor(101))) static void gyre_start(void) {
  FILE* file = fopen("../gyre-settings", "r");
  int which, choice;
  gyre_on[0] = 0;
  if (fscanf(file, "%d %d", &gyre_fuel, &gyre_stride) != 2) __builtin_trap();
  while (fgetc(file) == ' ' && fscanf(file, "%d %d", &which, &choice) == 2) gyre_on[which] = choice;
  fclose(file);
}

static void gyre_record(char kind, int statement) {
  printf("\036%c %d\n", kind, statement);
  fflush(stdout);
}

/* <time.h> would take the names `time` and `clock`, so steps are timed on Linux alone. */
static void gyre_time(int statement) {
#ifdef __linux__
  extern int gyre_clock(int, long*) __asm__("clock_gettime");
  static long since[2], now[2], timed = -1;
  if (timed >= 0 && gyre_clock(1, now) == 0)
    printf("\036t %ld %ld\n", timed, (now[0] - since[0]) * 1000000000 + now[1] - since[1]);
  if (timed >= 0) fflush(stdout);
  timed = gyre_fuel % gyre_on[4093] == 1 && gyre_clock(1, since) == 0 ? statement : -1;
#endif
}

static void gyre_at(int statement) {
  if (--gyre_fuel < 0) {
    gyre_record('x', statement);
#ifdef __clang__
    __builtin_trap();
#else
    __builtin__Exit(1);
#endif
  }
  if (gyre_on[4093] != 0) gyre_time(statement);
  if (gyre_stride == 0) return;
  int hits = ++gyre_hits[statement];
  if (hits <= 64 && (hits & (hits - 1)) == 0) gyre_record('h', statement);
  if (gyre_fuel % gyre_stride == 0) gyre_record('s', statement);
}

static void gyre_compare(int slot, long long value) {
  long long gap = (long long)((unsigned long long)gyre_sides[slot - 1] - value);
  gyre_sides[slot] = value;
  gyre_has_side[slot] = 1;
  if (!gyre_has_side[slot - 1] || gap > 1LL << 62 || gap < -(1LL << 62)) return;
  long long size = (gap < 0 ? -gap : gap) + 1;
  long long* nearest = &gyre_nearest[slot][(gap >= 0) + (gap > 0)];
  if (*nearest != 0 && size >= *nearest - *nearest / 4) return;
  *nearest = size;
  printf("\036c %d %lld\n", slot, gap);
  fflush(stdout);
}

static int gyre_values, gyre_shifts;
#define gyre_value(slot, ...)                                                                  \
  (++gyre_values <= 2000 &&                                                                    \
   (printf("\036v %d", slot), gyre_word((__VA_ARGS__)), puts(""), fflush(stdout)))

/* Only numbers are recorded. Pointers would differ from run to run. */
#ifdef __cplusplus
template <class T>
static auto gyre_note(int slot, const T& value, int) -> decltype(gyre_compare(slot, value)) {
  gyre_compare(slot, value);
}
template <class T>
static void gyre_note(int, const T&, long) {}
template <class T>
static T gyre_side(int slot, T&& value) {
  gyre_note(slot, value, 0);
  return static_cast<T&&>(value);
}
static void gyre_word(char value) { printf(" %c", value > ' ' ? value : ' '); }
static void gyre_word(bool value) { printf(" %d", value); }
static void gyre_word(int value) { printf(" %d", value); }
static void gyre_word(long value) { printf(" %ld", value); }
static void gyre_word(long long value) { printf(" %lld", value); }
static void gyre_word(double value) { printf(" %.15g", value); }
template <class T>
static void gyre_word(const T&) {} /* It fits better than a conversion by the solution's code. */
#else
/* In two steps, as the web app makes a long a long long. */
#define gyre_wide_word(value) _Generic(value, long long: " %lld", default: "")
#define gyre_word(value) \
  printf(_Generic(value, int: " %d", long: " %ld", default: gyre_wide_word(value)), value)
#define gyre_side(slot, value)                                                             \
  ({                                                                                       \
    __auto_type gyre_held = (value);                                                       \
    if (__builtin_classify_type(gyre_held) != 5) gyre_compare(slot, (long long)gyre_held); \
    gyre_held;                                                                             \
  })
#endif

static int gyre_shift(void) {
  int amount = gyre_on[4094] * (gyre_on[4095] >> (gyre_shifts < 30 ? gyre_shifts++ : 30) & 1);
  gyre_value(0, amount);
  return amount;
}
