#include "cli/yaml_file.hpp"

#include <yaml.h>

#include <memory>

#include "base/message.hpp"
#include "host/files.hpp"
#include "run/builder.hpp"
#include "run/source.hpp"

namespace gyre::cli {
namespace {

std::string scalar_of(const yaml_node_t* node) {
  return node->type == YAML_SCALAR_NODE ? reinterpret_cast<char*>(node->data.scalar.value) : "";
}

/// It goes only two keys deep, as an alias can make a document endless.
void add_settings(yaml_document_t& document, const yaml_node_t* node, const std::string& key,
                  int depth, yaml_settings& settings) {
  const auto at = [&](int index) { return yaml_document_get_node(&document, index); };
  if (node->type == YAML_SCALAR_NODE) settings[key] = languages::split_words(scalar_of(node));
  if (node->type == YAML_SEQUENCE_NODE && depth < 2) {
    const auto& items = node->data.sequence.items;
    for (const auto* item = items.start; item != items.top; ++item)
      settings[key].push_back(scalar_of(at(*item)));
  }
  if (node->type != YAML_MAPPING_NODE || depth == 2) return;
  const auto& pairs = node->data.mapping.pairs;
  for (const auto* pair = pairs.start; pair != pairs.top; ++pair) {
    const std::string inner = (depth == 0 ? "" : key + '/') + scalar_of(at(pair->key));
    add_settings(document, at(pair->value), inner, depth + 1, settings);
  }
}

}  // namespace

yaml_settings read_yaml(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path))) return {};
  const std::string text = languages::decode_source(host::read_file(path, std::size_t{16} << 10));
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc{};
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> ends{&parser, yaml_parser_delete};
  yaml_parser_set_input_string(&parser, reinterpret_cast<const yaml_char_t*>(text.data()),
                               text.size());
  yaml_document_t document;
  if (yaml_parser_load(&parser, &document) == 0) {
    throw failure(message{"folder.not-yaml",
                          {{"path", path.string()}, {"line", parser.problem_mark.line + 1}}});
  }
  yaml_settings settings;
  if (const yaml_node_t* const root = yaml_document_get_root_node(&document))
    add_settings(document, root, "", 0, settings);
  yaml_document_delete(&document);
  return settings;
}

}  // namespace gyre::cli
