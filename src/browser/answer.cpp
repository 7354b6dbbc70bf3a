// The engine's entry point, and what its requests share.
#include <map>
#include <new>

#include "base/text.hpp"
#include "browser/requests.hpp"
#include "host/browser/page.hpp"
#include "host/files.hpp"
#include "run/language.hpp"

namespace gyre::browser {
namespace {

json answer(const json& request) try {
  static const std::map<std::string, json (*)(const json&)> known{
      {"contents", contents}, {"recognise", recognise},   {"generate", generate},
      {"explain", explain},   {"understand", understand}, {"check", check_solution},
      {"run", run_once},      {"by-hand", check_by_hand}};
  return known.at(text_at(request, "ask"))(request);
} catch (const input_error& error) {
  return refusal(
      message{"browser.at-line", {{"line", error.place().line}, {"text", error.reason()}}});
} catch (const failure& error) {
  return refusal(error.reason());
} catch (const std::bad_alloc&) {
  return refusal(message{"browser.engine-memory"});
} catch (const std::exception& error) {
  return refusal(message{"browser.engine-fault", {{"text", error.what()}}});
}

}  // namespace

bool is_native(const languages::language& written_in) {
  return written_in.id == "c" || written_in.id == "cpp";
}

std::string saved(const std::string& folder, const std::string& name, const std::string& text) {
  host::remove_tree(folder);
  std::filesystem::create_directory(folder);
  const std::filesystem::path path = folder / std::filesystem::path{name}.filename();
  host::write_file(path, text);
  return path;
}

std::string saved_solution(const json& request) {
  return saved("/mine", text_at(request, "name"), text_at(request, "text"));
}

json refusal(const message& reason) {
  return {{"error", in_each_language([&](const catalogue& say) { return say(reason); })}};
}

json mark_at(const input_place& place, const message& what, const char* severity) {
  return {{"line", place.line},
          {"column", place.column},
          {"severity", severity},
          {"text", in_each_language([&](const catalogue& say) { return say(what); })}};
}

json in_each_language(const std::function<json(const catalogue&)>& make) {
  static const catalogue english{"en"};
  static const catalogue korean{"ko"};
  return {{"en", make(english)}, {"ko", make(korean)}};
}

json blocks_in_each_language(const std::function<render::document(const catalogue&)>& make) {
  return in_each_language(
      [&](const catalogue& say) { return render::blocks_json(make(say), say); });
}

}  // namespace gyre::browser

/// Answers the request that the page holds.
extern "C" void gyre_answer() {
  using namespace gyre;
  const auto request =
      render::json::parse(host::tell_page("request", "").value_or(""), nullptr, false);
  host::tell_page("reply", render::serialized(browser::answer(request)));
}
