// The data that web/src draws; web/src/types.js has the other side of it.
#include <array>
#include <map>

#include "base/resources.hpp"
#include "base/text.hpp"
#include "render/json.hpp"
#include "render/picture.hpp"

namespace gyre::render {
namespace {

const char* tone_name(tone mood) {
  constexpr std::array names{"plain", "good", "bad", "warning", "muted"};
  return names[static_cast<std::size_t>(mood)];
}

json side_json(const comparison::side& side) {
  json lines = json::array();
  for (const auto& tokens : side.lines) {
    json& line = lines.emplace_back(json::array());
    for (const comparison::token& token : tokens)
      line.push_back({{"text", token.text}, {"differs", token.differs}});
  }
  return {{"label", side.label}, {"lines", std::move(lines)}};
}

class block_encoder {
 public:
  explicit block_encoder(const catalogue& say) : say_(say) {}

  [[nodiscard]] json encode(const document& blocks) const {
    json list = json::array();
    for (const block& next : blocks) list.push_back(std::visit(*this, next));
    return list;
  }

  json operator()(const heading& title) const {
    return {{"type", "heading"}, {"text", title.text}};
  }

  json operator()(const paragraph& text) const {
    return {{"type", "text"}, {"text", text.text}, {"tone", tone_name(text.tone)}};
  }

  json operator()(const listing& code) const {
    constexpr std::size_t most_characters = 1'000'000;
    const bool is_cut = first_characters(code.text, most_characters).size() < code.text.size();
    return {{"type", "code"},
            {"label", is_cut ? say_("report.only-start", {{"label", code.label}}) : code.label},
            {"text", is_cut ? first_characters(code.text, most_characters / 10) : code.text}};
  }

  json operator()(const source_view& code) const {
    json lines = json::array();
    for (const source_view::line& one : code.lines) {
      lines.push_back({{"number", one.number},
                       {"text", one.text},
                       {"tone", tone_name(one.tone)},
                       {"remarks", one.remarks}});
    }
    return {{"type", "source"}, {"label", code.label}, {"lines", lines}, {"focus", code.focus}};
  }

  json operator()(const comparison& outputs) const {
    return {{"type", "comparison"},
            {"expected", side_json(outputs.expected)},
            {"actual", side_json(outputs.actual)}};
  }

  json operator()(const picture_ptr& shown) const { return shown->data(say_); }

  json operator()(const table& grid) const {
    json rows = json::array();
    for (const table::row& row : grid.rows) {
      rows.push_back({{"cells", row.cells},
                      {"tone", tone_name(row.tone)},
                      {"section", row.section ? json(*row.section) : json()}});
    }
    return {{"type", "table"}, {"header", grid.header}, {"rows", std::move(rows)}};
  }

  json operator()(const section& part) const {
    return {{"type", "section"},
            {"title", part.title},
            {"tone", tone_name(part.tone)},
            {"blocks", encode(part.blocks)}};
  }

 private:
  const catalogue& say_;
};

std::string concatenated(std::string_view extension) {
  std::string text;
  for (const resource& file : resources_matching("web/src/", extension))
    (text += file.contents) += '\n';
  return text;
}

}  // namespace

json blocks_json(const document& blocks, const catalogue& say) {
  return block_encoder{say}.encode(blocks);
}

json labels_json(std::string_view prefix, const catalogue& say) {
  json labels = json::object();
  for (const auto& [id, text] : say.entries()) {
    if (id.starts_with(prefix)) labels[id.substr(prefix.size())] = text;
  }
  return labels;
}

std::string html_page(const std::string& title, const document& blocks, const catalogue& say) {
  const std::map<std::string_view, std::string> parts{
      {"lang", say.language()},
      {"title", markup_escaped(title)},
      {"style", concatenated(".css")},
      {"script", concatenated(".js")},
      {"data", serialized({{"lang", say.language()},
                           {"title", title},
                           {"labels", labels_json("page.", say)},
                           {"blocks", blocks_json(blocks, say)}})}};

  // One pass over the template, so that no placeholder is found in what was filled in.
  std::string page;
  std::string_view rest = resource_named("web/src/page.html");
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    (page += rest.substr(0, open)) += parts.at(rest.substr(open + 2, close - open - 2));
    rest.remove_prefix(close + 2);
  }
  return page += rest;
}

}  // namespace gyre::render
