#include "platform/language.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <list>

#include "platform/error.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// Words a term by the style that follows the colon of its placeholder.
struct Styled {
  const Language& language;
  std::string_view style;

  std::string operator()(const std::string& text) const {
    constexpr int longest_quoted = 48;
    return style == "q" ? language("list.quoted", printable(shortened(text, longest_quoted))) : text;
  }

  // "# die|# dice": the first form is for 1, and the last for any other count.
  std::string operator()(std::int64_t count) const {
    if (style.empty()) return std::to_string(count);
    std::string form(count == 1 ? style.substr(0, style.find('|')) : style.substr(style.rfind('|') + 1));
    if (const std::size_t mark = form.find('#'); mark != std::string::npos)
      form.replace(mark, 1, grouped(count));
    return form;
  }

  std::string operator()(double number) const {
    return fmt::format(fmt::runtime("{:" + std::string(style) + "}"), number);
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

struct Placed {
  const Language* language;
  const Term* term;
};

const std::list<Language>& languages() {
  static const std::list<Language> all(embedded_locales().begin(), embedded_locales().end());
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
}  // namespace rollwise::impl

template <>
struct fmt::formatter<rollwise::impl::Placed> {
  std::string_view style;

  constexpr auto parse(format_parse_context& context) {
    style = {context.begin(), static_cast<std::size_t>(context.end() - context.begin())};
    style = style.substr(0, style.find('}'));
    return context.begin() + style.size();
  }

  auto format(rollwise::impl::Placed placed, format_context& context) const {
    return fmt::format_to(context.out(), "{}",
                          std::visit(rollwise::impl::Styled{*placed.language, style}, placed.term->value));
  }
};

namespace rollwise::impl {

const Language& Language::english() {
  return *find("en");
}

const Language* Language::find(std::string_view locale) {
  const std::string tag = folded(locale.substr(0, locale.find_first_of("-_.@")));
  const auto found = std::find_if(languages().begin(), languages().end(),
                                  [&](const Language& language) { return language.tag() == tag; });
  return found == languages().end() ? nullptr : &*found;
}

const Language& Language::named(std::string_view locale) {
  const Language* language = find(locale);
  if (language == nullptr) fail("key.unknown-language", locale, tags());
  return *language;
}

std::vector<std::string> Language::tags() {
  std::vector<std::string> tags;
  for (const Language& language : languages()) tags.emplace_back(language.tag());
  return tags;
}

std::string Language::operator()(const Message& message) const {
  if (!message) return {};
  const auto phrase = phrases().find(message.code);
  if (phrase == phrases().end()) return this == &english() ? message.code : english()(message);
  fmt::dynamic_format_arg_store<fmt::format_context> terms;
  for (const Term& term : message.terms) terms.push_back(Placed{this, &term});
  return fmt::vformat(phrase->second, terms);
}

std::string Language::operator()(const Names& names) const {
  const auto own = names.find(tag());
  return own == names.end() ? names.at("en") : own->second;
}

const Language::Phrases& Language::phrases() const {
  std::call_once(is_read_, [&] { gather(toml::parse(catalogue_.text), "", phrases_); });
  return phrases_;
}

}  // namespace rollwise::impl
