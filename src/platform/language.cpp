#include "platform/language.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <list>

#include "platform/error.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// Which of a phrase's forms a count takes, from 0. `rule` lists the counts of each form, as "1|*" does for
// English. "*2" is any count that ends in 2, and the closest match wins.
std::size_t plural_form(std::string_view rule, std::int64_t count) {
  const std::vector<std::string_view> forms = split(rule, "|");
  const std::string digits = std::to_string(count);
  const auto ending = [&](std::size_t size) {
    return '*' + digits.substr(digits.size() - std::min(size, digits.size()));
  };
  for (const std::string& wanted : {digits, ending(2), ending(1), ending(0)}) {
    for (std::size_t form = 0; form < forms.size(); ++form) {
      const std::vector<std::string_view> counts = split(forms[form], " ");
      if (std::find(counts.begin(), counts.end(), wanted) != counts.end()) return form;
    }
  }
  return forms.size();
}

// Words a term by the style that follows the colon of its placeholder.
struct Styled {
  const Language& language;
  std::string_view style;

  std::string operator()(const std::string& text) const {
    constexpr int longest_quoted = 48;
    if (style == "day") return language.date(text);
    if (style == "n") return language.number(text);
    return style == "q" ? language("list.quoted", printable(shortened(text, longest_quoted))) : text;
  }

  // The style has the plural forms, as "# die|# dice" does. Its last form stands in for any that it lacks.
  std::string operator()(std::int64_t count) const {
    if (style.empty()) return std::to_string(count);
    std::string_view forms = style;
    for (std::size_t skipped = plural_form(language("language.plural"), count); skipped > 0; --skipped)
      forms.remove_prefix(forms.find('|') + 1);  // With no bar left, npos + 1 is 0.
    std::string form(forms.substr(0, forms.find('|')));
    if (const std::size_t mark = form.find('#'); mark != std::string::npos)
      form.replace(mark, 1, language.number(grouped(count)));
    return form;
  }

  std::string operator()(double number) const {
    return language.number(fmt::format(fmt::runtime("{:" + std::string(style) + "}"), number));
  }

  std::string operator()(const Names& names) const { return language(names); }
  std::string operator()(const Message& message) const { return language(message); }

  // The style names the separators, under [list].
  std::string operator()(const std::vector<Term>& list) const {
    const std::string separator = "list." + std::string(style.empty() ? "and" : style);
    std::string text;
    for (const Term& item : list) {
      if (&item != list.data()) text += language(&item == &list.back() ? separator + "-last" : separator);
      text += std::visit(Styled{language, ""}, item.value);
    }
    return text;
  }
};

// Puts the terms in the places "{index}" and "{index:style}". A doubled brace stands for itself.
std::string filled(std::string_view phrase, const std::vector<Term>& terms, const Language& language) {
  std::string text;
  for (std::size_t brace = 0; (brace = phrase.find_first_of("{}")) != std::string_view::npos;) {
    text += phrase.substr(0, brace);
    phrase.remove_prefix(brace);
    if (phrase.starts_with("{{") || phrase.starts_with("}}")) {
      text += phrase[0];
      phrase.remove_prefix(2);
      continue;
    }
    const std::string_view place = phrase.substr(1, phrase.find('}') - 1);
    const std::size_t colon = place.find(':');
    const Styled styled{language, colon == std::string_view::npos ? "" : place.substr(colon + 1)};
    text += std::visit(styled, terms.at(std::stoul(std::string(place))).value);
    phrase = phrase.substr(place.size() + 2);
  }
  return text += phrase;
}

const std::list<Language>& languages() {
  static const std::list<Language> all = [] {
    std::list<Language> made;
    for (const EmbeddedFile& catalogue : embedded_locales()) {
      for (const bool shows_ids : {true, false}) made.emplace_back(catalogue, shows_ids);
    }
    return made;
  }();
  return all;
}

void gather(const toml::table& section, const std::string& prefix, auto& phrases) {
  for (const auto& [key, value] : section) {
    const std::string code = prefix + std::string(key.str());
    if (const toml::table* inner = value.as_table()) {
      gather(*inner, code + '.', phrases);
    } else {
      phrases.emplace(code, value.value_or(std::string()));
    }
  }
}

}  // namespace

const Language& Language::english() {
  return *find("en");
}

const Language* Language::find(std::string_view locale, bool shows_ids) {
  const std::string tag = folded(locale.substr(0, locale.find_first_of("-_.@")));
  const auto found = std::find_if(languages().begin(), languages().end(), [&](const Language& language) {
    return language.tag() == tag && language.shows_ids_ == shows_ids;
  });
  return found == languages().end() ? nullptr : &*found;
}

const Language& Language::named(std::string_view locale, bool shows_ids) {
  const Language* language = find(locale, shows_ids);
  if (language == nullptr) fail("key.unknown-language", locale, tags());
  return *language;
}

std::vector<std::string> Language::tags() {
  std::vector<std::string> tags;
  for (const EmbeddedFile& catalogue : embedded_locales()) tags.emplace_back(catalogue.name);
  return tags;
}

std::string Language::operator()(const Message& message) const {
  if (!message) return {};
  const std::string* own = phrase(message.code);
  if (own == nullptr) return this == &english() ? message.code : english()(message);
  return filled(*own, message.terms, *this);
}

std::string Language::operator()(const Names& names) const {
  const auto own = names.find(tag());
  return own == names.end() ? names.at("en") : own->second;
}

std::string Language::number(std::string_view english) const {
  std::string text;
  for (const char sign : english)
    text += sign == '.'   ? (*this)("language.decimal")
            : sign == ',' ? (*this)("language.thousands")
                          : std::string(1, sign);
  return text;
}

std::string Language::date(const std::string& text) const {
  const std::vector<std::string_view> parts = split(text, "-");
  const bool is_day = text.size() == std::string_view("2026-09-25").size() && parts.size() == 3 &&
                      parts[0].size() == 4 && text.find_first_not_of("0123456789-") == std::string::npos;
  return is_day ? (*this)("language.date", parts[0], parts[1], parts[2]) : text;
}

const std::string* Language::phrase(std::string_view code) const {
  std::call_once(is_read_, [&] {
    if (!shows_ids_) phrases_.emplace("list.label", "{1}");
    gather(toml::parse(catalogue_.text), "", phrases_);
  });
  if (const auto found = phrases_.find(code); found != phrases_.end()) return &found->second;
  std::call_once(is_fetched_, [&] { gather(toml::parse(rest_of_catalogue(tag())), "", fetched_); });
  const auto found = fetched_.find(code);
  return found == fetched_.end() ? nullptr : &found->second;
}

}  // namespace rollwise::impl
