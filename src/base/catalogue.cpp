#include "base/catalogue.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "base/resources.hpp"
#include "base/text.hpp"

namespace gyre {
namespace {

enum class final_sound { vowel, rieul, other_consonant };

final_sound final_sound_of(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(".'\")") + 1);
  if (text.empty()) return final_sound::vowel;
  if (std::isdigit(static_cast<unsigned char>(text.back())) != 0) {
    const auto among = [&](std::string_view digits) {
      return digits.find(text.back()) != std::string_view::npos;
    };
    return among("178")   ? final_sound::rieul
           : among("036") ? final_sound::other_consonant
                          : final_sound::vowel;
  }
  // A Hangul syllable's code is 0xAC00 + 28 * (its start) + (its final consonant).
  const std::int32_t code = last_code_point(composed(text));
  const int consonant = code >= 0xAC00 && code <= 0xD7A3 ? (code - 0xAC00) % 28 : 0;
  return consonant == 0   ? final_sound::vowel
         : consonant == 8 ? final_sound::rieul
                          : final_sound::other_consonant;
}

std::string inflected(std::string value, std::string_view form) {
  if (form == "^") {
    value[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(value[0])));
    return value;
  }
  if (const std::vector<std::string_view> words = split(form, '|'); words.size() == 2) {
    return value + " " + std::string(words[value == "1" ? 0 : 1]);
  }
  const std::vector<std::string_view> particles = split(form, '/');
  const final_sound sound = final_sound_of(value);
  const bool as_after_vowel =
      sound == final_sound::vowel || (sound == final_sound::rieul && particles[0] == "으로");
  return value + std::string(particles.at(as_after_vowel ? 1 : 0));
}

}  // namespace

const std::map<std::string, std::string>& catalogue::entries() const {
  if (!entries_.empty()) return entries_;
  for (const resource& file : resources_matching("src/", "messages." + language_ + ".txt")) {
    std::string* open_entry = nullptr;
    for (const std::string_view line : lines_of(file.contents)) {
      if (line.empty() || line.starts_with('#')) continue;
      if (line.starts_with(' ') && open_entry != nullptr) {
        *open_entry += line.substr(line.find_first_not_of(' ') - 1);
        continue;
      }
      const std::size_t equals = line.find(" = ");
      open_entry = &entries_[std::string(line.substr(0, equals))];
      *open_entry = line.substr(equals + 3);
    }
  }
  return entries_;
}

std::string catalogue::expand(std::string_view placeholder, const message& said) const {
  const std::string_view name = placeholder.substr(0, placeholder.find(':'));
  const auto found = std::find_if(said.arguments.begin(), said.arguments.end(),
                                  [&](const argument& given) { return given.name == name; });
  if (found == said.arguments.end())
    throw std::logic_error(said.id + " lacks {" + std::string(name) + "}");
  std::string value = found->nested ? (*this)(*found->nested) : printable(found->text);
  return name == placeholder ? value
                             : inflected(std::move(value), placeholder.substr(name.size() + 1));
}

const std::string* catalogue::find(std::string id) const {
  if (const std::size_t plus = id.find('+'); plus < id.find('.') && !entries().contains(id))
    id.erase(plus, id.find('.') - plus);
  const auto entry = entries().find(id);
  return entry == entries().end() ? nullptr : &entry->second;
}

std::string catalogue::operator()(const message& said) const {
  const std::string* const entry = find(said.id);
  if (entry == nullptr) throw std::logic_error("no message " + said.id + " in " + language_);
  std::string text;
  std::string_view rest = *entry;
  for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
    const std::size_t close = rest.find('}', open);
    const std::string value = expand(rest.substr(open + 1, close - open - 1), said);
    text += rest.substr(0, open);
    rest.remove_prefix(close + 1);
    // Korean has no "1번째".
    text += value == "1" && rest.starts_with("번째") ? "첫 " : value;
  }
  return text += rest;
}

}  // namespace gyre
