// What the web app asks of the engine. web/app/types.js has the shapes of requests and replies.
// Each function throws failure for what the user can mend.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "problem/problem.hpp"
#include "render/json_values.hpp"
#include "run/language.hpp"

namespace gyre::browser {

using render::json;

/// The words and the built-in problems.
json contents(const json& request);
/// A file's text, and its problem and language as far as they can be told.
json recognise(const json& request);
json generate(const json& request);
json explain(const json& request);
/// What gyre takes a statement or a problem file to say.
json understand(const json& request);
json check_solution(const json& request);
json run_once(const json& request);
/// The inputs of a check by hand, and the report on the outputs that were pasted so far.
json check_by_hand(const json& request);

/// The request's built-in problem, or the one that its file and programs make.
std::shared_ptr<const problem> problem_of(const json& request);

/// Whether it is C or C++.
bool is_native(const languages::language& written_in);

/// Saves one of the user's files under its own name, and returns its path.
std::string saved(const std::string& folder, const std::string& name, const std::string& text);

std::string saved_solution(const json& request);

json refusal(const message& reason);
/// What an editor shows at a place in its text.
json mark_at(const input_place& place, const message& what, const char* severity);

/// By language, so that the page can switch without asking again.
json in_each_language(const std::function<json(const catalogue&)>& make);
json blocks_in_each_language(const std::function<render::document(const catalogue&)>& make);

inline std::string text_at(const json& request, const char* key) {
  return request.value(key, std::string{});
}

}  // namespace gyre::browser
