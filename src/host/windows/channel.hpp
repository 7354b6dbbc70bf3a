#pragma once

#include <atomic>
#include <optional>

#include "host/windows/handle.hpp"

namespace gyre::host {

/// One byte at a time, to or from a warm server, which opens it by name.
class channel {
 public:
  channel() {
    static std::atomic<unsigned> made{0};
    name_ =
        R"(\\.\pipe\gyre-)" + std::to_string(GetCurrentProcessId()) + "-" + std::to_string(++made);
    constexpr DWORD room = 64;
    pipe_ = owned(CreateNamedPipeA(
        name_.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, room, room, 0, nullptr));
    if (!pipe_) throw os_error(os_error::action::start, name_, last_error());
    note_start(ConnectNamedPipe(pipe_.get(), &pending_));
  }
  channel(const channel&) = delete;
  channel& operator=(const channel&) = delete;
  ~channel() {
    CancelIo(pipe_.get());
    (void)finish();
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Is signalled when what was last begun is over. At first that is the server's opening it.
  [[nodiscard]] HANDLE done() const { return done_.get(); }

  void begin_writing() { note_start(WriteFile(pipe_.get(), "?", 1, nullptr, &pending_)); }
  void begin_reading() { note_start(ReadFile(pipe_.get(), &byte_, 1, nullptr, &pending_)); }

  /// Waits for what was last begun, and gives the byte if it was a read that got one.
  [[nodiscard]] std::optional<char> finish() {
    DWORD moved = 0;
    if (has_begun_) GetOverlappedResult(pipe_.get(), &pending_, &moved, TRUE);
    return moved == 1 ? std::optional{byte_} : std::nullopt;
  }

 private:
  void note_start(BOOL is_over) { has_begun_ = is_over != 0 || GetLastError() == ERROR_IO_PENDING; }

  std::string name_;
  handle done_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
  handle pipe_;
  OVERLAPPED pending_{.hEvent = done_.get()};
  bool has_begun_ = false;
  char byte_ = 0;
};

}  // namespace gyre::host
