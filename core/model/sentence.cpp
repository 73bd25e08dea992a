#include "core/model/sentence.h"

namespace understudy {

Sentence::Sentence(std::string text, std::optional<KindId> picture) {
    if (!text.empty())
        phrases_.push_back({std::move(text), picture});
}

Sentence Sentence::fill(std::string_view pattern, const std::vector<Sentence>& parts) {
    Sentence filled;
    for (auto brace = pattern.find('{'); brace != std::string_view::npos; brace = pattern.find('{')) {
        filled += std::string(pattern.substr(0, brace));
        filled += parts.at(static_cast<std::size_t>(pattern.at(brace + 1) - '0'));
        pattern.remove_prefix(brace + std::string_view("{0}").size());
    }
    return filled += std::string(pattern);
}

Sentence Sentence::list(const std::vector<Sentence>& items, std::string_view lastJoin) {
    Sentence joined;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0)
            joined += std::string(index + 1 == items.size() ? lastJoin : ", ");
        joined += items[index];
    }
    return joined;
}

Sentence& Sentence::operator+=(const Sentence& more) {
    for (const Phrase& phrase : more.phrases_) {
        if (!phrase.picture && !phrases_.empty() && !phrases_.back().picture)
            phrases_.back().text += phrase.text;
        else
            phrases_.push_back(phrase);
    }
    return *this;
}

std::string Sentence::text() const {
    std::string joined;
    for (const Phrase& phrase : phrases_)
        joined += phrase.text;
    return joined;
}

} // namespace understudy
