/* Goes before a rigged C or C++ solution. src/locate/rig.hpp describes the settings and the
   records. It includes little, as the solution may use the names that other headers declare. */
#include <stdio.h>

/* A variable is watched until its scope ends. */
struct gyre_watch {
  int variable;
  const void* at;
  void (*write)(const struct gyre_watch*);
  unsigned long bytes, row_bytes, cell_bytes;
  struct gyre_watch* outer;
};

/* With values they lie before the solution's arrays, and writing past those does not reach them. */
static int gyre_on[4096] = {-1}, gyre_fuel = 1, gyre_stride = 1, gyre_side = 1, gyre_length;
static char gyre_hit[4096], gyre_rows[16384];
static unsigned long long gyre_seen[256];
static struct gyre_watch* gyre_innermost;

__attribute__((constructor(101))) static void gyre_start(void) {
  FILE* file = fopen("../gyre-settings", "r");
  int which, choice;
  gyre_on[0] = 0;
  if (fscanf(file, "%d %d %d", &gyre_fuel, &gyre_stride, &gyre_side) != 3) __builtin_trap();
  while (fgetc(file) == ' ' && fscanf(file, "%d %d", &which, &choice) == 2) gyre_on[which] = choice;
  fclose(file);
}

static void gyre_record(char kind, int statement) {
  printf("\036%c %d\n", kind, statement);
  fflush(stdout);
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
  if (gyre_stride == 0) return;
  if (!gyre_hit[statement]) gyre_record('h', statement);
  gyre_hit[statement] = 1;
  if (gyre_fuel % gyre_stride == 0) gyre_record('s', statement);
}

static void gyre_add(const char* format, long long cell) {
  if (gyre_length < 16000) gyre_length += snprintf(gyre_rows + gyre_length, 32, format, cell);
}

static void gyre_see(int statement) {
  for (struct gyre_watch* one = gyre_innermost; one && gyre_side > 0; one = one->outer) {
    unsigned long long hash = 0;
    gyre_length = 0;
    one->write(one);
    for (int i = 0; i < gyre_length; i++) hash = hash * 1099511628211ULL + gyre_rows[i];
    if (hash == gyre_seen[one->variable]) continue;
    gyre_seen[one->variable] = hash;
    printf("\036c %d %d %.*s\n", statement, one->variable, gyre_length, gyre_rows);
    fflush(stdout);
  }
}

static void gyre_leave(struct gyre_watch* one) { gyre_innermost = one->outer; }

#define GYRE_JOIN(a, b) a##b
#define GYRE_WATCH_AS(number, ...)                                                          \
  __attribute__((cleanup(gyre_leave))) struct gyre_watch GYRE_JOIN(gyre_watch_, number) = { \
      __VA_ARGS__, gyre_innermost};                                                         \
  gyre_innermost = &GYRE_JOIN(gyre_watch_, number);

#ifdef __cplusplus
template <class Item, unsigned long long Size>
const Item& gyre_item(const Item (&)[Size]);
template <class Items>
auto gyre_item(const Items& items) -> decltype(*items.begin());

template <class Board>
static auto gyre_write_rows(const Board& board, int)
    -> decltype(static_cast<long long>(gyre_item(gyre_item(board))), void()) {
  int rows = 0;
  for (const auto& row : board) {
    if (rows++ == gyre_side) break;
    int cols = 0;
    for (const auto& cell : row) {
      if (cols++ == gyre_side) break;
      gyre_add("%lld ", (long long)cell);
    }
    gyre_add(";", 0);
  }
}
template <class Row>
static auto gyre_write_rows(const Row& row, int)
    -> decltype(static_cast<long long>(gyre_item(row) * 1), void()) {
  int cols = 0;
  for (const auto& cell : row) {
    if (cols++ == gyre_side * gyre_side) break;
    gyre_add("%lld ", (long long)cell);
  }
  gyre_add(";", 0);
}
template <class Other>
static void gyre_write_rows(const Other&, long) {}
template <class Board>
static auto gyre_writer(const Board&) -> void (*)(const gyre_watch*) {
  return [](const gyre_watch* one) { gyre_write_rows(*(const Board*)one->at, 0); };
}
#define GYRE_WATCH(id, name) GYRE_WATCH_AS(__COUNTER__, id, &name, gyre_writer(name), 0, 0, 0)
#else
static void gyre_write_array(const struct gyre_watch* one) {
  const int most = one->bytes == one->row_bytes ? gyre_side * gyre_side : gyre_side;
  for (unsigned long row = 0; row < gyre_side && row < one->bytes / one->row_bytes; row++) {
    for (unsigned long col = 0; col < most && col < one->row_bytes / one->cell_bytes; col++) {
      const char* at = (const char*)one->at + row * one->row_bytes + col * one->cell_bytes;
      gyre_add("%lld ", one->cell_bytes == 8 ? *(const long long*)at
                        : one->cell_bytes == 4 ? *(const int*)at
                                               : *at);
    }
    gyre_add(";", 0);
  }
}
#define GYRE_WATCH(id, name) \
  GYRE_WATCH_AS(__COUNTER__, id, &name, gyre_write_array, sizeof name, sizeof *name, sizeof **name)
#define GYRE_WATCH_ROW(id, name) \
  GYRE_WATCH_AS(__COUNTER__, id, &name, gyre_write_array, sizeof name, sizeof name, sizeof *name)
#endif
