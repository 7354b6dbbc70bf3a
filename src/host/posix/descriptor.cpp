#include "host/posix/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace gyre::host {

bool descriptor::close() { return !is_open() || ::close(std::exchange(number_, -1)) == 0; }

std::size_t size_of(const descriptor& file) {
  struct stat status {};
  return fstat(file.get(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

descriptor private_descriptor(int number) {
  fcntl(number, F_SETFD, FD_CLOEXEC);
  return descriptor{number};
}

pipe_ends make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw os_error(os_error::action::start, "pipe", errno);
  return {private_descriptor(ends[0]), private_descriptor(ends[1])};
}

bool write_all(int to, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(to, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{to, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

bool read_exactly(int from, void* buffer, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t got = read(from, static_cast<char*>(buffer) + done, size - done);
    if (got == 0) errno = EPIPE;
    if (got <= 0 && errno != EINTR) return false;
    if (got > 0) done += static_cast<std::size_t>(got);
  }
  return true;
}

}  // namespace gyre::host
