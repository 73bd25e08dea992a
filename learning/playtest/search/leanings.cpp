#include "learning/playtest/search/leanings.h"

#include "core/engine/hash.h"

namespace understudy::bots {
namespace {

/// What is left of each urgency after a try.
constexpr double fading = 0.9;
constexpr double forgotten = 0.01;
/// The most moves by which urgency makes a prospect seem nearer.
constexpr double mostUrgentMoves = 40;

} // namespace

void Leanings::takeWhim(std::uint64_t seed, int mostMoves) {
    seed_ = seed;
    mostWhim_ = mostMoves;
}

void Leanings::blame(const Outlook& outlook) {
    for (auto& entry : urgencies_)
        entry.second *= fading;
    std::erase_if(urgencies_, [](const auto& entry) { return entry.second < forgotten; });
    for (const Prospect& prospect : outlook.prospects)
        if (prospect.stays)
            urgencies_[prospect.area.at] += 1;
}

double Leanings::urgencyOf(const Prospect& prospect) const {
    const auto found = urgencies_.find(prospect.area.at);
    return found == urgencies_.end() ? 0 : found->second;
}

double Leanings::burdenOf(const Outlook& outlook) const {
    double burden = 0;
    for (const Prospect& prospect : outlook.prospects)
        burden += urgencyOf(prospect);
    return burden;
}

void Leanings::bend(Outlook& outlook) const {
    if (mostWhim_ == 0)
        return;
    for (Prospect& prospect : outlook.prospects) {
        if (!prospect.stays)
            continue;
        const std::uint64_t whim = Hasher().add(seed_).add(prospect.area.at).result();
        prospect.delay += static_cast<int>(whim % static_cast<std::uint64_t>(mostWhim_)) -
                          static_cast<int>(mostUrgentMoves * urgencyOf(prospect) / (1 + urgencyOf(prospect)));
    }
}

} // namespace understudy::bots
