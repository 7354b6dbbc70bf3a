// Making a copy of a source file that runs here, however its author saved it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/report.hpp"
#include "languages/language.hpp"

namespace gyre::languages {

/// A file that the program may expect in place of a standard stream.
struct stream_file {
  std::string path;  ///< relative to the working folder
  bool is_output = false;
};

struct prepared_source {
  std::string file_name;
  std::string text;  ///< line for line as the original
  std::string main_class;
  std::vector<stream_file> stream_files;
  std::vector<note> notes;
};

/// UTF-8 with no byte order mark, from that, UTF-16 or CP949.
std::string decode_source(std::string_view bytes);

prepared_source prepare_source(std::string_view bytes, const std::filesystem::path& path,
                               const language& written_in);

}  // namespace gyre::languages
