// Put before each C and C++ solution in the page. WebAssembly lets a program read any of its own
// memory, so an index out of range would go unseen where a judge's machine crashes.
// It includes no header, so that it takes no name away from the solution.
#pragma clang system_header

// src/browser/check.cpp looks for these words.
#define GYRE_STOP(format, ...) \
  (__gyre_print(2, "Invalid access: " format, __VA_ARGS__), __builtin_trap())

#ifdef __cplusplus
extern "C" {
#endif

int __gyre_print(int, const char*, ...) __asm__("dprintf");

/// What clang passes to its sanitizer's library, which the page does not have.
struct __gyre_access {
  const char* file;
  unsigned line, column;
  const struct {
    unsigned short kind, info;
    char name[];
  } * array;
};

__attribute__((weak)) void __ubsan_handle_out_of_bounds_abort(struct __gyre_access* at,
                                                              __UINTPTR_TYPE__ index) {
  GYRE_STOP("%s:%u: index out of range for %s\n", at->file, at->line, at->array->name);
}

/// The compiler crashes if it finds this defined under its own name, so the linker renames it.
__attribute__((weak)) void __wrap___ubsan_handle_local_out_of_bounds_abort(void) {
  GYRE_STOP("%s", "outside an array or an allocation\n");
}

#ifdef __cplusplus
/// Of libc++'s message, only the end means anything to the user.
/// If its calls were merged, none would have a line.
[[noreturn, gnu::weak, gnu::noinline, clang::nomerge]] void __gyre_refuse(const char* message) {
  const char* reason = __builtin_strstr(message, "failed: ");
  GYRE_STOP("%s", reason ? reason + sizeof "failed:" : message);
}
}

#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) ::__gyre_refuse(message)
#endif
